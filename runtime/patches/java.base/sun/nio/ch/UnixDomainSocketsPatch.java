package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Endpoint;
import jaot.net.SocketCalls;
import jaot.net.Sockets;
import jaot.posix.KernelRandom;
import java.io.FileDescriptor;
import java.io.IOException;
import java.util.Random;

@Patch(UnixDomainSockets.class)
final class UnixDomainSocketsPatch {
    @Replace("A SecureRandom would bring the security providers into every program with a socket.")
    static Random getRandom() {
        return new KernelRandom();
    }

    /** Returns whether the system has such sockets. */
    @Replace
    static boolean init() {
        return true;
    }

    @Replace
    static int socket0() throws IOException {
        return Sockets.check(SocketCalls.socket(SocketCalls.AF_UNIX, SocketCalls.SOCK_STREAM, 0));
    }

    @Replace
    static void bind0(FileDescriptor socket, byte[] path) throws IOException {
        Sockets.check(Endpoint.ofPath(path).bind(IOUtil.fdVal(socket)));
    }

    @Replace
    static int connect0(FileDescriptor socket, byte[] path) throws IOException {
        return NetPatch.connectTo(Endpoint.ofPath(path), socket);
    }

    @Replace
    static int accept0(FileDescriptor listener, FileDescriptor accepted, Object[] path) throws IOException {
        Endpoint peer = new Endpoint();
        int status = NetPatch.acceptFrom(peer, listener, accepted);
        if (status > 0) {
            path[0] = peer.path();
        }
        return status;
    }

    @Replace
    static byte[] localAddress0(FileDescriptor socket) throws IOException {
        return NetPatch.localEndOf(socket).path();
    }
}
