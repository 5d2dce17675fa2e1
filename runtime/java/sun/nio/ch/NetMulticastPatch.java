package sun.nio.ch;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Endpoint;
import jaot.net.SocketCalls;
import jaot.net.Sockets;
import jaot.posix.Errno;
import java.io.FileDescriptor;
import java.io.IOException;
import jdk.internal.util.ByteArrayLittleEndian;

/** Multicast groups. An IPv4 address is an int in Java's order, and a source of zero or null means any. */
@Patch(Net.class)
final class NetMulticastPatch {
    // struct group_source_req, in words of 4 bytes: the interface, then two sockaddr_storage.
    private static final int GROUP_WORD = 2;
    private static final int SOURCE_WORD = 34;
    private static final int SOURCE_REQUEST_WORDS = 66;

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
}
