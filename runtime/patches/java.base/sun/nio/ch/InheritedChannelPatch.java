package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Endpoint;
import jaot.net.SocketCalls;
import jaot.net.Sockets;
import jaot.posix.Descriptors;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.IOException;
import java.net.InetAddress;

/** The socket that inetd or systemd gave the process as its standard input. */
@Patch(InheritedChannel.class)
final class InheritedChannelPatch {
    private static final int UNKNOWN_TYPE = -1;

    @Replace
    static int dup(int fd) throws IOException {
        return (int)Errno.check(Libc.dup(fd));
    }

    @Replace
    static void dup2(int fd, int target) throws IOException {
        while (Errno.mustRetry(Libc.dup2(fd, target))) {
        }
    }

    /** The JDK numbers the modes of opening, and the types of socket, as Linux does. */
    @Replace
    static int open0(String path, int mode) throws IOException {
        return (int)Errno.check(Descriptors.open(path, mode));
    }

    @Replace
    static void close0(int fd) throws IOException {
        Errno.check(Descriptors.close(fd));
    }

    @Replace
    static int soType0(int fd) {
        int[] type = new int[1];
        return Sockets.getOption(fd, SocketCalls.SOL_SOCKET, SocketCalls.SO_TYPE, type) == 0 ? type[0]
                                                                                             : UNKNOWN_TYPE;
    }

    @Replace
    static int addressFamily(int fd) {
        Endpoint local = new Endpoint();
        local.readLocal(fd);
        return switch (local.family()) {
            case SocketCalls.AF_INET -> InheritedChannel.AF_INET;
            case SocketCalls.AF_INET6 -> InheritedChannel.AF_INET6;
            case SocketCalls.AF_UNIX -> InheritedChannel.AF_UNIX;
            default -> InheritedChannel.AF_UNKNOWN;
        };
    }

    @Replace
    static boolean isConnected(int fd) {
        return new Endpoint().readPeer(fd) == 0;
    }

    @Replace
    static InetAddress inetPeerAddress0(int fd) {
        Endpoint peer = new Endpoint();
        return peer.readPeer(fd) == 0 ? peer.host(null) : null;
    }

    @Replace
    static int peerPort0(int fd) {
        Endpoint peer = new Endpoint();
        return peer.readPeer(fd) == 0 ? peer.port() : -1;
    }

    @Replace
    static byte[] unixPeerAddress0(int fd) throws IOException {
        Endpoint peer = new Endpoint();
        Sockets.check(peer.readPeer(fd));
        return peer.path();
    }
}
