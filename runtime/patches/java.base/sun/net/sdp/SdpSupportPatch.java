package sun.net.sdp;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.IpStacks;
import jaot.net.SocketCalls;
import jaot.net.Sockets;
import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.IOException;

/** InfiniBand's Sockets Direct Protocol, which the file in com.sun.sdp.conf can ask for. */
@Patch(SdpSupport.class)
final class SdpSupportPatch {
    private static final int AF_INET_SDP = 27;
    private static final int SO_OOBINLINE = 10;

    @Replace
    static int create0() throws IOException {
        if (IpStacks.HAS_IPV6) {
            throw new IOException("IPv6 not supported");
        }
        return (int)Errno.check(SocketCalls.socket(AF_INET_SDP, SocketCalls.SOCK_STREAM, 0));
    }

    @Replace
    static void convert0(int fd) throws IOException {
        int direct = create0();
        try {
            for (int name : new int[] {SocketCalls.SO_REUSEADDR, SocketCalls.SO_REUSEPORT, SO_OOBINLINE,
                         SocketCalls.SO_LINGER}) {
                int[] value = new int[name == SocketCalls.SO_LINGER ? 2 : 1];
                if (Sockets.getOption(fd, SocketCalls.SOL_SOCKET, name, value) == 0) {
                    Sockets.setOption(direct, SocketCalls.SOL_SOCKET, name, value);
                }
            }
            Errno.check(Libc.dup2(direct, fd));
        } finally {
            Libc.close(direct);
        }
    }
}
