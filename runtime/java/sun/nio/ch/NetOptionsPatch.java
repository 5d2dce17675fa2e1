package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.SocketCalls;
import jaot.net.Sockets;
import java.io.FileDescriptor;
import java.io.IOException;

/** The standard socket options. */
@Patch(Net.class)
final class NetOptionsPatch {
    private static final int SMALLEST_RECEIVE_BUFFER = 1024;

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
