package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Endpoint;
import jaot.net.IpStacks;
import jaot.net.SocketCalls;
import jaot.net.Sockets;
import jaot.posix.Errno;
import jaot.posix.Libc;
import jaot.posix.Memory;
import java.io.FileDescriptor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;

/** Opening, connecting and polling IP sockets. */
@Patch(Net.class)
final class NetPatch {
    @Replace
    static boolean isIPv6Available0() {
        return IpStacks.HAS_IPV6;
    }

    @Replace
    static boolean isReusePortAvailable0() {
        return Sockets.hasOption(SocketCalls.SOL_SOCKET, SocketCalls.SO_REUSEPORT);
    }

    /** Only Windows has it. */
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
        long data = Memory.addressOf(new byte[] {value}, 0);
        return (int)IOUtilPatch.statusOfWrite(
                SocketCalls.sendto(IOUtil.fdVal(socket), data, 1, SocketCalls.MSG_OOB, 0, 0));
    }

    /** Returns whether there was urgent data. Linux keeps one byte of it at most. */
    @Replace
    static boolean discardOOB(FileDescriptor socket) throws IOException {
        long scrap = Memory.addressOf(new byte[1], 0);
        long count;
        do {
            count = SocketCalls.recvfrom(IOUtil.fdVal(socket), scrap, 1, SocketCalls.MSG_OOB, 0, null);
        } while (Errno.interrupted(count));
        return IOUtilPatch.statusOfRead(count) > 0;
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
}
