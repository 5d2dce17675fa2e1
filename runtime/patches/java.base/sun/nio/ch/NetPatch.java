package sun.nio.ch;

import jaot.abi.Loan;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Endpoint;
import jaot.net.IpStacks;
import jaot.net.SocketCalls;
import jaot.net.Sockets;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.FileDescriptor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import jdk.internal.util.ByteArrayLittleEndian;

@Patch(Net.class)
final class NetPatch {
    // struct group_source_req, in words of 4 bytes: the interface, then two sockaddr_storage.
    private static final int GROUP_WORD = 2;
    private static final int SOURCE_WORD = 34;
    private static final int SOURCE_REQUEST_WORDS = 66;

    /** java raises a smaller SO_RCVBUF to this. */
    private static final int SMALLEST_RECEIVE_BUFFER = 1024;

    // Opening, connecting and polling IP sockets.

    @Replace
    static boolean isIPv6Available0() {
        return IpStacks.HAS_IPV6;
    }

    @Replace
    static boolean isReusePortAvailable0() {
        return Sockets.hasOption(SocketCalls.SOL_SOCKET, SocketCalls.SO_REUSEPORT);
    }

    /** Only Windows has exclusive binding. */
    @Replace
    static int isExclusiveBindAvailable() {
        return -1;
    }

    @Replace
    static boolean shouldShutdownWriteBeforeClose0() {
        return false;
    }

    @Replace
    static int socket0(boolean ipv6, boolean stream, boolean reuse, boolean fastLoopback) throws IOException {
        int fd = Sockets.check(SocketCalls.socket(ipv6 ? SocketCalls.AF_INET6 : SocketCalls.AF_INET,
                stream ? SocketCalls.SOCK_STREAM : SocketCalls.SOCK_DGRAM, 0));
        if (ipv6 && IpStacks.HAS_IPV4) {
            presetOption(fd, SocketCalls.IPPROTO_IPV6, SocketCalls.IPV6_V6ONLY, 0);
        }
        if (reuse) {
            presetOption(fd, SocketCalls.SOL_SOCKET, SocketCalls.SO_REUSEADDR, 1);
        }
        // A datagram socket gets only the groups that it joined itself, and its packets stay on the link.
        if (!stream && ipv6) {
            presetOption(fd, SocketCalls.IPPROTO_IPV6, SocketCalls.IPV6_MULTICAST_HOPS, 1);
            presetOption(fd, SocketCalls.IPPROTO_IPV6, SocketCalls.IPV6_MULTICAST_ALL, 0);
        } else if (!stream) {
            presetOption(fd, SocketCalls.IPPROTO_IP, SocketCalls.IP_MULTICAST_ALL, 0);
        }
        return fd;
    }

    /** Closes the socket if it fails. An old kernel may lack the option. */
    private static void presetOption(int fd, int level, int name, int value) throws SocketException {
        int error = Sockets.setOption(fd, level, name, value) == -1 ? Errno.get() : 0;
        if (error != 0 && error != Errno.ENOPROTOOPT) {
            Libc.close(fd);
            throw new SocketException(Errno.describe(error));
        }
    }

    @Replace
    static void bind0(FileDescriptor socket, boolean ipv6, boolean exclusive, InetAddress host, int port)
            throws IOException {
        Sockets.check(Endpoint.of(host, port, ipv6).bind(IOUtil.fdVal(socket)));
    }

    @Replace
    static void listen(FileDescriptor socket, int backlog) throws IOException {
        Sockets.check(SocketCalls.listen(IOUtil.fdVal(socket), backlog));
    }

    @Replace
    static int connect0(boolean ipv6, FileDescriptor socket, InetAddress host, int port) throws IOException {
        return connectTo(Endpoint.of(host, port, ipv6), socket);
    }

    /** Returns 1 or an IOStatus. */
    static int connectTo(Endpoint peer, FileDescriptor socket) throws IOException {
        if (peer.connect(IOUtil.fdVal(socket)) == 0) {
            return 1;
        }
        int error = Errno.get();
        return switch (error) {
            case Errno.EINPROGRESS -> IOStatus.UNAVAILABLE;
            case Errno.EINTR -> IOStatus.INTERRUPTED;
            default -> throw Sockets.exceptionFor(error);
        };
    }

    @Replace
    static int accept(FileDescriptor listener, FileDescriptor accepted, InetSocketAddress[] address)
            throws IOException {
        Endpoint peer = new Endpoint();
        int status = acceptFrom(peer, listener, accepted);
        if (status > 0) {
            address[0] = new InetSocketAddress(peer.host(null), peer.port());
        }
        return status;
    }

    /** Returns 1 or an IOStatus. */
    static int acceptFrom(Endpoint peer, FileDescriptor listener, FileDescriptor accepted)
            throws IOException {
        int fd = (int)IOUtilPatch.statusOfWrite(peer.accept(IOUtil.fdVal(listener)));
        if (fd < 0) {
            return fd;
        }
        IOUtil.setfdVal(accepted, fd);
        return 1;
    }

    @Replace
    static void shutdown(FileDescriptor socket, int how) throws IOException {
        if (SocketCalls.shutdown(IOUtil.fdVal(socket), how) == -1 && Errno.get() != Errno.ENOTCONN) {
            throw Sockets.exceptionFor(Errno.get());
        }
    }

    static Endpoint localEndOf(FileDescriptor socket) throws IOException {
        Endpoint local = new Endpoint();
        Sockets.check(local.readLocal(IOUtil.fdVal(socket)));
        return local;
    }

    private static Endpoint remoteEndOf(FileDescriptor socket) throws IOException {
        Endpoint remote = new Endpoint();
        Sockets.check(remote.readPeer(IOUtil.fdVal(socket)));
        return remote;
    }

    @Replace
    static int localPort(FileDescriptor socket) throws IOException {
        return localEndOf(socket).port();
    }

    @Replace
    static InetAddress localInetAddress(FileDescriptor socket) throws IOException {
        return localEndOf(socket).host(null);
    }

    @Replace
    static int remotePort(FileDescriptor socket) throws IOException {
        return remoteEndOf(socket).port();
    }

    @Replace
    static InetAddress remoteInetAddress(FileDescriptor socket) throws IOException {
        return remoteEndOf(socket).host(null);
    }

    /** A signal counts as a timeout. The callers look at their channel and their clock, and poll again. */
    @Replace
    static int poll(FileDescriptor socket, int events, long timeout) throws IOException {
        int happened = Sockets.poll(IOUtil.fdVal(socket), events, timeout);
        return Errno.interrupted(happened) ? 0 : Sockets.check(happened);
    }

    @Replace
    static boolean pollConnect(FileDescriptor socket, long timeout) throws IOException {
        int happened = poll(socket, SocketCalls.POLLOUT, timeout);
        if (happened == 0) {
            return false;
        }
        int error = Sockets.takeError(IOUtil.fdVal(socket));
        if (error != 0 || (happened & SocketCalls.POLLHUP) != 0) {
            throw Sockets.exceptionFor(error != 0 ? error : Errno.ENOTCONN);
        }
        return true;
    }

    @Replace
    static int available(FileDescriptor socket) throws IOException {
        return Sockets.check(Libc.bytesReady(IOUtil.fdVal(socket)));
    }

    @Replace
    static int sendOOB(FileDescriptor socket, byte value) throws IOException {
        long data = Loan.of(new byte[] {value});
        return (int)IOUtilPatch.statusOfWrite(
                SocketCalls.sendto(IOUtil.fdVal(socket), data, 1, SocketCalls.MSG_OOB, 0, 0));
    }

    @Replace
    static short pollinValue() {
        return SocketCalls.POLLIN;
    }

    @Replace
    static short polloutValue() {
        return SocketCalls.POLLOUT;
    }

    @Replace
    static short pollerrValue() {
        return SocketCalls.POLLERR;
    }

    @Replace
    static short pollhupValue() {
        return SocketCalls.POLLHUP;
    }

    @Replace
    static short pollnvalValue() {
        return SocketCalls.POLLNVAL;
    }

    @Replace
    static short pollconnValue() {
        return SocketCalls.POLLOUT;
    }

    // Multicast groups. An IPv4 address is an int in Java's order, and a source of zero or null means any.

    @Replace
    static boolean canIPv6SocketJoinIPv4Group0() {
        return true;
    }

    @Replace
    static boolean canJoin6WithIPv4Group0() {
        return false;
    }

    @Replace
    static int joinOrDrop4(boolean join, FileDescriptor socket, int group, int local, int source)
            throws IOException {
        if (source == 0) {
            return changeGroup(socket, SocketCalls.IPPROTO_IP,
                    join ? SocketCalls.IP_ADD_MEMBERSHIP : SocketCalls.IP_DROP_MEMBERSHIP, join,
                    inNetworkOrder(group, local));
        }
        return changeGroup(socket, SocketCalls.IPPROTO_IP,
                join ? SocketCalls.IP_ADD_SOURCE_MEMBERSHIP : SocketCalls.IP_DROP_SOURCE_MEMBERSHIP, join,
                inNetworkOrder(group, local, source));
    }

    @Replace
    static int blockOrUnblock4(boolean block, FileDescriptor socket, int group, int local, int source)
            throws IOException {
        return changeGroup(socket, SocketCalls.IPPROTO_IP,
                block ? SocketCalls.IP_BLOCK_SOURCE : SocketCalls.IP_UNBLOCK_SOURCE, block,
                inNetworkOrder(group, local, source));
    }

    @Replace
    static int joinOrDrop6(boolean join, FileDescriptor socket, byte[] group, int index, byte[] source)
            throws IOException {
        if (source == null) {
            int[] groupAndInterface = {0, 0, 0, 0, index};
            putAddress(groupAndInterface, 0, group);
            return changeGroup(socket, SocketCalls.IPPROTO_IPV6,
                    join ? SocketCalls.IPV6_ADD_MEMBERSHIP : SocketCalls.IPV6_DROP_MEMBERSHIP, join,
                    groupAndInterface);
        }
        return changeGroup(socket, SocketCalls.IPPROTO_IPV6,
                join ? SocketCalls.MCAST_JOIN_SOURCE_GROUP : SocketCalls.MCAST_LEAVE_SOURCE_GROUP, join,
                sourceRequest(group, index, source));
    }

    @Replace
    static int blockOrUnblock6(boolean block, FileDescriptor socket, byte[] group, int index, byte[] source)
            throws IOException {
        return changeGroup(socket, SocketCalls.IPPROTO_IPV6,
                block ? SocketCalls.MCAST_BLOCK_SOURCE : SocketCalls.MCAST_UNBLOCK_SOURCE, block,
                sourceRequest(group, index, source));
    }

    /** Returns zero, or UNAVAILABLE if the kernel can't make this kind of addition. */
    private static int changeGroup(FileDescriptor socket, int level, int name, boolean adds, int[] request)
            throws IOException {
        int result = Sockets.setOption(IOUtil.fdVal(socket), level, name, request);
        if (result == -1 && adds && (Errno.get() == Errno.ENOPROTOOPT || Errno.get() == Errno.ENOTSUP)) {
            return IOStatus.UNAVAILABLE;
        }
        Sockets.checkPlainly(result);
        return 0;
    }

    private static int[] inNetworkOrder(int... addresses) {
        for (int i = 0; i < addresses.length; i++) {
            addresses[i] = Integer.reverseBytes(addresses[i]);
        }
        return addresses;
    }

    private static int[] sourceRequest(byte[] group, int index, byte[] source) {
        int[] request = new int[SOURCE_REQUEST_WORDS];
        request[0] = index;
        request[GROUP_WORD] = request[SOURCE_WORD] = SocketCalls.AF_INET6;
        putAddress(request, GROUP_WORD + Endpoint.IPV6_ADDRESS_OFFSET / Integer.BYTES, group);
        putAddress(request, SOURCE_WORD + Endpoint.IPV6_ADDRESS_OFFSET / Integer.BYTES, source);
        return request;
    }

    private static void putAddress(int[] request, int firstWord, byte[] address) {
        for (int i = 0; i < address.length / Integer.BYTES; i++) {
            request[firstWord + i] = ByteArrayLittleEndian.getInt(address, i * Integer.BYTES);
        }
    }

    @Replace
    static void setInterface4(FileDescriptor socket, int local) throws IOException {
        Sockets.check(Sockets.setOption(IOUtil.fdVal(socket), SocketCalls.IPPROTO_IP,
                SocketCalls.IP_MULTICAST_IF, inNetworkOrder(local)));
    }

    @Replace
    static int getInterface4(FileDescriptor socket) throws IOException {
        return Integer.reverseBytes(
                Sockets.option(IOUtil.fdVal(socket), SocketCalls.IPPROTO_IP, SocketCalls.IP_MULTICAST_IF));
    }

    @Replace
    static void setInterface6(FileDescriptor socket, int index) throws IOException {
        Sockets.check(Sockets.setOption(
                IOUtil.fdVal(socket), SocketCalls.IPPROTO_IPV6, SocketCalls.IPV6_MULTICAST_IF, index));
    }

    @Replace
    static int getInterface6(FileDescriptor socket) throws IOException {
        return Sockets.option(IOUtil.fdVal(socket), SocketCalls.IPPROTO_IPV6, SocketCalls.IPV6_MULTICAST_IF);
    }

    // The standard socket options.

    @Replace
    static boolean shouldSetBothIPv4AndIPv6Options0() {
        return true;
    }

    @Replace
    static boolean canUseIPv6OptionsWithIPv4LocalAddress0() {
        return true;
    }

    @Replace
    static int getIntOption0(FileDescriptor socket, boolean mayNeedConversion, int level, int name)
            throws IOException {
        int fd = IOUtil.fdVal(socket);
        if (level == SocketCalls.SOL_SOCKET && name == SocketCalls.SO_LINGER) {
            int[] onAndSeconds = new int[2];
            Sockets.checkPlainly(Sockets.getOption(fd, level, name, onAndSeconds));
            return onAndSeconds[0] == 0 ? -1 : onAndSeconds[1];
        }
        int value = Sockets.option(fd, level, name);
        // Linux doubles the size that it is given, to make room for its own records.
        boolean isBufferSize = level == SocketCalls.SOL_SOCKET
                               && (name == SocketCalls.SO_SNDBUF || name == SocketCalls.SO_RCVBUF);
        return mayNeedConversion && isBufferSize ? value / 2 : value;
    }

    @Replace
    static void setIntOption0(FileDescriptor socket, boolean mayNeedConversion, int level, int name,
            int value, boolean ipv6) throws IOException {
        int[] words = {value};
        if (level == SocketCalls.SOL_SOCKET && name == SocketCalls.SO_LINGER) {
            words = value < 0 ? new int[2] : new int[] {1, value};
        } else if (mayNeedConversion && level == SocketCalls.SOL_SOCKET && name == SocketCalls.SO_RCVBUF) {
            words[0] = Math.max(value, SMALLEST_RECEIVE_BUFFER);
        }
        Sockets.checkPlainly(Sockets.setOption(IOUtil.fdVal(socket), level, name, words));
    }
}
