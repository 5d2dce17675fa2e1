package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Endpoint;
import jaot.net.SocketCalls;
import jaot.net.Sockets;
import jaot.posix.Errno;
import java.io.FileDescriptor;
import java.io.IOException;

@Patch(DatagramChannelImpl.class)
final class DatagramChannelImplPatch {
    @Replace
    static void disconnect0(FileDescriptor socket, boolean ipv6) throws IOException {
        Sockets.check(new Endpoint().connect(IOUtil.fdVal(socket)));
    }

    @Replace
    static int receive0(FileDescriptor socket, long buffer, int length, long sender, boolean connected)
            throws IOException {
        int[] senderLength = {Endpoint.IPV6_SIZE};
        long count;
        do {
            count = SocketCalls.recvfrom(IOUtil.fdVal(socket), buffer, length, 0, sender, senderLength);
        } while (count == -1 && !connected && Errno.get() == Errno.ECONNREFUSED);
        return statusOf(count);
    }

    @Replace
    static int send0(FileDescriptor socket, long buffer, int length, long receiver, int receiverLength)
            throws IOException {
        return statusOf(
                SocketCalls.sendto(IOUtil.fdVal(socket), buffer, length, 0, receiver, receiverLength));
    }

    private static int statusOf(long count) throws IOException {
        if (DatagramDispatcherPatch.unlessRefused(count) != -1) {
            return (int)count;
        }
        int error = Errno.get();
        return switch (error) {
            case Errno.EAGAIN -> IOStatus.UNAVAILABLE;
            case Errno.EINTR -> IOStatus.INTERRUPTED;
            default -> throw Sockets.exceptionFor(error);
        };
    }
}
