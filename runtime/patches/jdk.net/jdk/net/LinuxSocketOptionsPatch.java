package jdk.net;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.SocketCalls;
import jaot.net.Sockets;
import jaot.posix.Errno;
import java.net.SocketException;

@Patch(LinuxSocketOptions.class)
final class LinuxSocketOptionsPatch {
    @Replace
    static boolean keepAliveOptionsSupported0() {
        return Sockets.hasOption(SocketCalls.IPPROTO_TCP, SocketCalls.TCP_KEEPIDLE);
    }

    @Replace
    static boolean quickAckSupported0() {
        return Sockets.hasOption(SocketCalls.IPPROTO_TCP, SocketCalls.TCP_QUICKACK);
    }

    @Replace
    static boolean incomingNapiIdSupported0() {
        return Sockets.hasOption(SocketCalls.SOL_SOCKET, SocketCalls.SO_INCOMING_NAPI_ID);
    }

    @Replace
    static void setTcpKeepAliveProbes0(int fd, int count) throws SocketException {
        check(Sockets.setOption(fd, SocketCalls.IPPROTO_TCP, SocketCalls.TCP_KEEPCNT, count));
    }

    @Replace
    static int getTcpKeepAliveProbes0(int fd) throws SocketException {
        return get(fd, SocketCalls.IPPROTO_TCP, SocketCalls.TCP_KEEPCNT);
    }

    @Replace
    static void setTcpKeepAliveTime0(int fd, int seconds) throws SocketException {
        check(Sockets.setOption(fd, SocketCalls.IPPROTO_TCP, SocketCalls.TCP_KEEPIDLE, seconds));
    }

    @Replace
    static int getTcpKeepAliveTime0(int fd) throws SocketException {
        return get(fd, SocketCalls.IPPROTO_TCP, SocketCalls.TCP_KEEPIDLE);
    }

    @Replace
    static void setTcpKeepAliveIntvl0(int fd, int seconds) throws SocketException {
        check(Sockets.setOption(fd, SocketCalls.IPPROTO_TCP, SocketCalls.TCP_KEEPINTVL, seconds));
    }

    @Replace
    static int getTcpKeepAliveIntvl0(int fd) throws SocketException {
        return get(fd, SocketCalls.IPPROTO_TCP, SocketCalls.TCP_KEEPINTVL);
    }

    @Replace
    static void setQuickAck0(int fd, boolean on) throws SocketException {
        check(Sockets.setOption(fd, SocketCalls.IPPROTO_TCP, SocketCalls.TCP_QUICKACK, on ? 1 : 0));
    }

    @Replace
    static boolean getQuickAck0(int fd) throws SocketException {
        return get(fd, SocketCalls.IPPROTO_TCP, SocketCalls.TCP_QUICKACK) != 0;
    }

    /** An IPv6 socket carries IPv4 too. Both versions number the modes alike. */
    @Replace
    static void setIpDontFragment0(int fd, boolean on, boolean ipv6) throws SocketException {
        int mode = on ? SocketCalls.IP_PMTUDISC_DO : SocketCalls.IP_PMTUDISC_DONT;
        if (ipv6) {
            check(Sockets.setOption(fd, SocketCalls.IPPROTO_IPV6, SocketCalls.IPV6_MTU_DISCOVER, mode));
        }
        check(Sockets.setOption(fd, SocketCalls.IPPROTO_IP, SocketCalls.IP_MTU_DISCOVER, mode));
    }

    @Replace
    static boolean getIpDontFragment0(int fd, boolean ipv6) throws SocketException {
        int mode = ipv6 ? get(fd, SocketCalls.IPPROTO_IPV6, SocketCalls.IPV6_MTU_DISCOVER)
                        : get(fd, SocketCalls.IPPROTO_IP, SocketCalls.IP_MTU_DISCOVER);
        return mode == SocketCalls.IP_PMTUDISC_DO;
    }

    @Replace
    static int getIncomingNapiId0(int fd) throws SocketException {
        return get(fd, SocketCalls.SOL_SOCKET, SocketCalls.SO_INCOMING_NAPI_ID);
    }

    /** The user in the high half, and the group in the low. */
    @Replace
    static long getSoPeerCred0(int fd) throws SocketException {
        int[] processUserGroup = new int[3];
        check(Sockets.getOption(fd, SocketCalls.SOL_SOCKET, SocketCalls.SO_PEERCRED, processUserGroup));
        if (processUserGroup[1] == -1) {
            throw new SocketException(Errno.describe(Errno.ENOTCONN));
        }
        return (long)processUserGroup[1] << 32 | Integer.toUnsignedLong(processUserGroup[2]);
    }

    private static int get(int fd, int level, int name) throws SocketException {
        int[] value = new int[1];
        check(Sockets.getOption(fd, level, name, value));
        return value[0];
    }

    private static void check(int result) throws SocketException {
        if (result == -1 && Errno.get() == Errno.ENOPROTOOPT) {
            throw new UnsupportedOperationException("unsupported socket option");
        }
        Sockets.checkPlainly(result);
    }
}
