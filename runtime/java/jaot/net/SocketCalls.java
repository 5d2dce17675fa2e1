package jaot.net;

import jaot.annotation.CFunction;
import jaot.posix.Libc;

/** The socket functions of the C library, with the constants that Linux has on x86-64 and AArch64. */
public final class SocketCalls {
    public static final int AF_UNSPEC = 0;
    public static final int AF_UNIX = Libc.AF_UNIX;
    public static final int AF_INET = 2;
    public static final int AF_INET6 = 10;

    public static final int SOCK_STREAM = Libc.SOCK_STREAM;
    public static final int SOCK_DGRAM = 2;
    public static final int SOCK_RAW = 3;
    public static final int SOCK_NONBLOCK = Libc.O_NONBLOCK;

    public static final int SOL_SOCKET = 1;
    public static final int SO_REUSEADDR = 2;
    public static final int SO_TYPE = 3;
    public static final int SO_ERROR = 4;
    public static final int SO_SNDBUF = 7;
    public static final int SO_RCVBUF = 8;
    public static final int SO_LINGER = 13;
    public static final int SO_REUSEPORT = 15;
    public static final int SO_PEERCRED = 17;
    public static final int SO_INCOMING_NAPI_ID = 56;

    public static final int IPPROTO_IP = 0;
    public static final int IP_TOS = 1;
    public static final int IP_TTL = 2;
    public static final int IP_MTU_DISCOVER = 10;
    public static final int IP_MULTICAST_IF = 32;
    public static final int IP_ADD_MEMBERSHIP = 35;
    public static final int IP_DROP_MEMBERSHIP = 36;
    public static final int IP_UNBLOCK_SOURCE = 37;
    public static final int IP_BLOCK_SOURCE = 38;
    public static final int IP_ADD_SOURCE_MEMBERSHIP = 39;
    public static final int IP_DROP_SOURCE_MEMBERSHIP = 40;
    public static final int IP_MULTICAST_ALL = 49;
    public static final int IP_PMTUDISC_DONT = 0;
    public static final int IP_PMTUDISC_DO = 2;

    public static final int IPPROTO_IPV6 = 41;
    public static final int IPV6_UNICAST_HOPS = 16;
    public static final int IPV6_MULTICAST_IF = 17;
    public static final int IPV6_MULTICAST_HOPS = 18;
    public static final int IPV6_ADD_MEMBERSHIP = 20;
    public static final int IPV6_DROP_MEMBERSHIP = 21;
    public static final int IPV6_MTU_DISCOVER = 23;
    public static final int IPV6_V6ONLY = 26;
    public static final int IPV6_MULTICAST_ALL = 29;
    public static final int MCAST_BLOCK_SOURCE = 43;
    public static final int MCAST_UNBLOCK_SOURCE = 44;
    public static final int MCAST_JOIN_SOURCE_GROUP = 46;
    public static final int MCAST_LEAVE_SOURCE_GROUP = 47;

    public static final int IPPROTO_TCP = 6;
    public static final int TCP_KEEPIDLE = 4;
    public static final int TCP_KEEPINTVL = 5;
    public static final int TCP_KEEPCNT = 6;
    public static final int TCP_QUICKACK = 12;

    public static final int IPPROTO_ICMP = 1;
    public static final int IPPROTO_ICMPV6 = 58;

    public static final int MSG_OOB = 1;

    public static final short POLLIN = Libc.POLLIN;
    public static final short POLLOUT = 4;
    public static final short POLLERR = 8;
    public static final short POLLHUP = 0x10;
    public static final short POLLNVAL = 0x20;

    private SocketCalls() {}

    @CFunction("socket") public static native int socket(int family, int type, int protocol);

    @CFunction("bind") static native int bind(int fd, byte[] address, int length);

    @CFunction("listen") public static native int listen(int fd, int backlog);

    @CFunction("jaot_blocked_connect") static native int connect(int fd, byte[] address, int length);

    @CFunction("jaot_blocked_accept") static native int accept(int fd, byte[] address, int[] length);

    @CFunction("shutdown") public static native int shutdown(int fd, int how);

    @CFunction("getsockname") static native int getsockname(int fd, byte[] address, int[] length);

    @CFunction("getpeername") static native int getpeername(int fd, byte[] address, int[] length);

    @CFunction("getsockopt")
    static native int getsockopt(int fd, int level, int name, int[] value, int[] length);

    @CFunction("setsockopt")
    static native int setsockopt(int fd, int level, int name, int[] value, int length);

    /** The address of the sender and its length may be null. */
    @CFunction("jaot_blocked_recvfrom")
    public static native long recvfrom(
            int fd, long buffer, long length, int flags, long sender, int[] senderLength);

    /** The address of the receiver may be null. */
    @CFunction("jaot_blocked_sendto")
    public static native long sendto(
            int fd, long buffer, long length, int flags, long receiver, int receiverLength);
}
