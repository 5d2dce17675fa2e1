package jaot.net;

import jaot.annotation.CFunction;
import jaot.posix.Errno;
import jaot.posix.Libc;
import jaot.posix.Memory;
import jaot.posix.PlatformText;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jdk.internal.util.ByteArrayLittleEndian;

/** The machine's network interfaces, as the kernel names them. */
public final class Links {
    public static final int IFF_UP = 1;
    public static final int IFF_LOOPBACK = 8;
    public static final int IFF_POINTOPOINT = 0x10;
    public static final int IFF_RUNNING = 0x40;
    public static final int IFF_MULTICAST = 0x1000;
    private static final int IFF_BROADCAST = 2;

    private static final int SIOCGIFFLAGS = 0x8913;
    private static final int SIOCGIFMTU = 0x8921;
    private static final int SIOCGIFHWADDR = 0x8927;

    // struct ifreq: the name, then the answer.
    private static final int NAME_SIZE = 16;
    private static final int REQUEST_SIZE = 40;
    private static final int HARDWARE_ADDRESS_OFFSET = NAME_SIZE + 2;
    private static final int HARDWARE_ADDRESS_SIZE = 6;

    // struct ifaddrs, in words of 8 bytes.
    private static final int ENTRY_NEXT = 0;
    private static final int ENTRY_NAME = 1;
    private static final int ENTRY_FLAGS = 2;
    private static final int ENTRY_ADDRESS = 3;
    private static final int ENTRY_MASK = 4;
    private static final int ENTRY_BROADCAST = 5;

    /** An address of an interface. The label is its name, or "name:alias". The broadcast may be null. */
    public record Binding(String label, byte[] address, int prefixLength, byte[] broadcast) {
        public String device() {
            int colon = label.indexOf(':');
            return colon == -1 ? label : label.substring(0, colon);
        }
    }

    private Links() {}

    /** All IPv4 addresses, then those of IPv6 if this process uses it. */
    public static List<Binding> bindings() throws SocketException {
        long[] first = new long[1];
        int result;
        do {
            result = getifaddrs(first);
        } while (Errno.interrupted(result));
        Sockets.checkPlainly(result);
        try {
            List<Binding> found = new ArrayList<>();
            for (long entry = first[0]; entry != 0; entry = Memory.pointerAt(entry, ENTRY_NEXT)) {
                Endpoint address = Endpoint.ofIpAt(Memory.pointerAt(entry, ENTRY_ADDRESS));
                if (address != null && (address.family() == SocketCalls.AF_INET || IpStacks.HAS_IPV6)) {
                    found.add(new Binding(PlatformText.fromC(Memory.pointerAt(entry, ENTRY_NAME)),
                            address.address(), prefixLengthOf(entry), broadcastOf(entry, address)));
                }
            }
            return found;
        } finally {
            freeifaddrs(first[0]);
        }
    }

    private static int prefixLengthOf(long entry) {
        Endpoint mask = Endpoint.ofIpAt(Memory.pointerAt(entry, ENTRY_MASK));
        int length = 0;
        for (byte bits : mask == null ? new byte[0] : mask.address()) {
            length += Integer.bitCount(bits & 0xff);
        }
        return length;
    }

    private static byte[] broadcastOf(long entry, Endpoint address) {
        if (address.family() != SocketCalls.AF_INET
                || (Memory.pointerAt(entry, ENTRY_FLAGS) & IFF_BROADCAST) == 0) {
            return null;
        }
        // Where none is set, the kernel's ioctl gives zeros, and getifaddrs the address itself.
        Endpoint broadcast = Endpoint.ofIpAt(Memory.pointerAt(entry, ENTRY_BROADCAST));
        return broadcast == null || Arrays.equals(broadcast.address(), address.address())
                ? new byte[4]
                : broadcast.address();
    }

    /** Returns -1 if there is no such interface. */
    public static int indexOf(String name) {
        int index = nameToIndex(PlatformText.toC(name));
        return index == 0 ? -1 : index;
    }

    public static boolean hasFlags(String name, int flags) throws SocketException {
        byte[] answer = ask(name, SIOCGIFFLAGS, "getFlags()");
        return (ByteArrayLittleEndian.getUnsignedShort(answer, NAME_SIZE) & flags) == flags;
    }

    public static int mtuOf(String name) throws SocketException {
        return ByteArrayLittleEndian.getInt(ask(name, SIOCGIFMTU, "ioctl(SIOCGIFMTU)"), NAME_SIZE);
    }

    /** Returns null if it has none. */
    public static byte[] hardwareAddressOf(String name) throws SocketException {
        byte[] address = Arrays.copyOfRange(ask(name, SIOCGIFHWADDR, "ioctl(SIOCGIFHWADDR)"),
                HARDWARE_ADDRESS_OFFSET, HARDWARE_ADDRESS_OFFSET + HARDWARE_ADDRESS_SIZE);
        return Arrays.equals(address, new byte[HARDWARE_ADDRESS_SIZE]) ? null : address;
    }

    /** The step is how java's message for a failure names the question. */
    private static byte[] ask(String name, int question, String step) throws SocketException {
        byte[] request = new byte[REQUEST_SIZE];
        byte[] encoded = PlatformText.encode(name);
        System.arraycopy(encoded, 0, request, 0, Math.min(encoded.length, NAME_SIZE - 1));
        int fd = SocketCalls.socket(
                IpStacks.HAS_IPV4 ? SocketCalls.AF_INET : SocketCalls.AF_INET6, SocketCalls.SOCK_DGRAM, 0);
        Sockets.checkPlainly(fd);
        try {
            if (ioctl(fd, question, request) == -1) {
                String cause = Errno.describe(Errno.get());
                throw new SocketException(cause + " (" + step + " failed)");
            }
            return request;
        } finally {
            Libc.close(fd);
        }
    }

    @CFunction("getifaddrs") private static native int getifaddrs(long[] first);

    @CFunction("freeifaddrs") private static native void freeifaddrs(long first);

    @CFunction("if_nametoindex") private static native int nameToIndex(byte[] name);

    @CFunction("ioctl") private static native int ioctl(int fd, long question, byte[] request);
}
