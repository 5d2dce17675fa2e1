package jaot.net;

import jaot.abi.Loan;
import jaot.posix.Errno;
import jaot.posix.Memory;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.Arrays;
import jdk.internal.util.ByteArray;
import jdk.internal.util.ByteArrayLittleEndian;

/** A C socket address of any family, and the calls that take or fill one. They fail as C does. */
public final class Endpoint {
    public static final int FAMILY_OFFSET = 0;
    public static final int PORT_OFFSET = 2;
    public static final int IPV4_ADDRESS_OFFSET = 4;
    public static final int IPV4_SIZE = 16;
    public static final int IPV6_FLOW_OFFSET = 4;
    public static final int IPV6_ADDRESS_OFFSET = 8;
    public static final int IPV6_SCOPE_OFFSET = 24;
    public static final int IPV6_SIZE = 28;
    private static final int PATH_OFFSET = 2;
    private static final int UNIX_SIZE = 110;

    final byte[] bytes;
    /** An array, since C writes it. */
    private final int[] length;

    /** Has room for any family, and starts as AF_UNSPEC. */
    public Endpoint() {
        this(SocketCalls.AF_UNSPEC, UNIX_SIZE);
    }

    private Endpoint(int family, int size) {
        bytes = new byte[size];
        bytes[FAMILY_OFFSET] = (byte)family;
        length = new int[] {size};
    }

    /** The address in the form that a socket of one family or the other takes. */
    public static Endpoint of(InetAddress host, int port, boolean forIpv6Socket) throws SocketException {
        byte[] address = host.getAddress();
        if (host instanceof Inet6Address ipv6) {
            if (!forIpv6Socket) {
                throw new SocketException("IPv6 protocol family unavailable");
            }
            return of(address, port, ipv6.getScopeId());
        }
        if (!forIpv6Socket) {
            return of(address, port, 0);
        }
        byte[] mapped = new byte[16];
        // The wildcard of IPv4 stands for that of both versions.
        if (!host.isAnyLocalAddress()) {
            mapped[10] = mapped[11] = (byte)0xff;
            System.arraycopy(address, 0, mapped, 12, address.length);
        }
        return of(mapped, port, 0);
    }

    /** The length of the address decides the family. Only IPv6 has a scope, and then only a positive one. */
    public static Endpoint of(byte[] address, int port, int scope) {
        Endpoint made;
        if (address.length == 4) {
            made = new Endpoint(SocketCalls.AF_INET, IPV4_SIZE);
            System.arraycopy(address, 0, made.bytes, IPV4_ADDRESS_OFFSET, address.length);
        } else {
            made = new Endpoint(SocketCalls.AF_INET6, IPV6_SIZE);
            System.arraycopy(address, 0, made.bytes, IPV6_ADDRESS_OFFSET, address.length);
            ByteArrayLittleEndian.setInt(made.bytes, IPV6_SCOPE_OFFSET, Math.max(scope, 0));
        }
        ByteArray.setUnsignedShort(made.bytes, PORT_OFFSET, port);
        return made;
    }

    public static Endpoint ofPath(byte[] path) throws SocketException {
        if (path == null) {
            throw new SocketException("Unix domain path not present");
        }
        // The JDK leaves one more byte free than the terminator needs.
        if (PATH_OFFSET + path.length + 1 >= UNIX_SIZE) {
            throw new SocketException("Unix domain path too long");
        }
        Endpoint made = new Endpoint(SocketCalls.AF_UNIX, UNIX_SIZE);
        System.arraycopy(path, 0, made.bytes, PATH_OFFSET, path.length);
        return made;
    }

    /** Copies an address of C's. Returns null for NULL, and for a family other than those of IP. */
    static Endpoint ofIpAt(long pointer) {
        int family = pointer == 0 ? SocketCalls.AF_UNSPEC : Memory.getInt(pointer) & 0xffff;
        if (family != SocketCalls.AF_INET && family != SocketCalls.AF_INET6) {
            return null;
        }
        Endpoint made = new Endpoint(family, family == SocketCalls.AF_INET ? IPV4_SIZE : IPV6_SIZE);
        System.arraycopy(Memory.bytesAt(pointer, made.length()), 0, made.bytes, 0, made.length());
        return made;
    }

    int length() {
        return length[0];
    }

    public int family() {
        return ByteArrayLittleEndian.getUnsignedShort(bytes, FAMILY_OFFSET);
    }

    public int port() {
        return ByteArray.getUnsignedShort(bytes, PORT_OFFSET);
    }

    /** The 4 or 16 bytes of an IP address. */
    public byte[] address() {
        return family() == SocketCalls.AF_INET ? part(IPV4_ADDRESS_OFFSET, 4) : part(IPV6_ADDRESS_OFFSET, 16);
    }

    /** An IPv4 address that is mapped into IPv6 comes back as IPv4. The name may be null. */
    public InetAddress host(String name) {
        try {
            byte[] address = address();
            int scope = address.length == 4 ? 0 : ByteArrayLittleEndian.getInt(bytes, IPV6_SCOPE_OFFSET);
            return scope == 0 ? InetAddress.getByAddress(name, address)
                              : Inet6Address.getByAddress(name, address, scope);
        } catch (UnknownHostException wrongLength) {
            throw new InternalError(wrongLength);
        }
    }

    /** Empty for a socket with no name, or with one in the abstract namespace. */
    public byte[] path() {
        int end = PATH_OFFSET;
        while (end < Math.min(length(), bytes.length) && bytes[end] != 0) {
            end++;
        }
        return part(PATH_OFFSET, end - PATH_OFFSET);
    }

    private byte[] part(int start, int size) {
        return Arrays.copyOfRange(bytes, start, start + size);
    }

    public int bind(int fd) {
        return SocketCalls.bind(fd, bytes, length());
    }

    public int connect(int fd) {
        return SocketCalls.connect(fd, bytes, length());
    }

    /** Returns the new socket, and becomes its peer's address. Skips connections that died in the queue. */
    public int accept(int fd) {
        int accepted;
        do {
            accepted = SocketCalls.accept(fd, bytes, length);
        } while (accepted == -1 && Errno.get() == Errno.ECONNABORTED);
        return accepted;
    }

    public int readLocal(int fd) {
        return SocketCalls.getsockname(fd, bytes, length);
    }

    public int readPeer(int fd) {
        return SocketCalls.getpeername(fd, bytes, length);
    }

    long send(int fd, byte[] packet) {
        return SocketCalls.sendto(fd, Loan.of(packet), packet.length, 0, Loan.of(bytes), length());
    }

    /** Becomes the address of the sender. */
    long receive(int fd, byte[] packet) {
        return SocketCalls.recvfrom(fd, Loan.of(packet), packet.length, 0, Loan.of(bytes), length);
    }
}
