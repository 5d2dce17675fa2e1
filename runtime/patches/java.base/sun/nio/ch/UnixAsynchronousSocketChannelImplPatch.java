package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Sockets;
import java.io.IOException;

@Patch(UnixAsynchronousSocketChannelImpl.class)
final class UnixAsynchronousSocketChannelImplPatch {
    @Replace
    static void checkConnect(int fd) throws IOException {
        int error = Sockets.takeError(fd);
        if (error != 0) {
            throw Sockets.exceptionFor(error);
        }
    }
}
