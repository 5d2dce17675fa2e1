package jaot.net;

import jaot.posix.Errno;
import jaot.posix.Libc;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketException;
import java.util.Arrays;
import jdk.internal.util.ByteArray;

/**
 * InetAddress.isReachable: an ICMP echo if the process may open raw sockets, else a knock at the echo port.
 */
public final class Ping {
    private static final int ECHO_PORT = 7;
    /** The interval that ping(8) has by default. */
    private static final int RESEND_MILLIS = 1000;

    // The types of ICMP messages, and the layout of an echo.
    private static final byte IPV4_REQUEST = 8;
    private static final byte IPV4_REPLY = 0;
    private static final byte IPV6_REQUEST = (byte)128;
    private static final byte IPV6_REPLY = (byte)129;
    private static final int CHECKSUM_OFFSET = 2;
    private static final int IDENTIFIER_OFFSET = 4;
    private static final int SEQUENCE_OFFSET = 6;
    private static final int ECHO_SIZE = 8;

    private final byte[] address;
    private final int scope;
    private final boolean ipv4;
    private final long deadline;

    public Ping(byte[] address, int scope, int timeoutMillis) {
        this.address = address;
        this.scope = scope;
        ipv4 = address.length == 4;
        deadline = System.nanoTime() + timeoutMillis * 1_000_000L;
    }

    /** The source may be null. With zero hops, the system's limit holds. */
    public boolean isAnswered(byte[] source, int sourceScope, int hops) throws IOException {
        int family = ipv4 ? SocketCalls.AF_INET : SocketCalls.AF_INET6;
        int fd = SocketCalls.socket(family, SocketCalls.SOCK_RAW | SocketCalls.SOCK_NONBLOCK,
                ipv4 ? SocketCalls.IPPROTO_ICMP : SocketCalls.IPPROTO_ICMPV6);
        boolean raw = fd != -1;
        if (!raw) {
            fd = SocketCalls.socket(family, SocketCalls.SOCK_STREAM | SocketCalls.SOCK_NONBLOCK, 0);
            Sockets.checkPlainly(fd);
        }
        try {
            if (hops > 0) {
                Sockets.checkPlainly(
                        ipv4 ? Sockets.setOption(fd, SocketCalls.IPPROTO_IP, SocketCalls.IP_TTL, hops)
                             : Sockets.setOption(
                                       fd, SocketCalls.IPPROTO_IPV6, SocketCalls.IPV6_UNICAST_HOPS, hops));
            }
            if (source != null) {
                Sockets.checkPlainly(Endpoint.of(source, 0, sourceScope).bind(fd));
            }
            return raw ? echoes(fd) : answersKnock(fd);
        } finally {
            Libc.close(fd);
        }
    }

    private long millisLeft() {
        return Math.max(0, Math.ceilDiv(deadline - System.nanoTime(), 1_000_000));
    }

    /** Connects to the echo port. A host that refuses has shown that it is reachable too. */
    private boolean answersKnock(int fd) throws ConnectException {
        Endpoint port = Endpoint.of(address, ECHO_PORT, scope);
        int error = port.connect(fd) == 0 ? 0 : Errno.get();
        if (error == Errno.EINPROGRESS) {
            int events;
            do {
                events = Sockets.poll(fd, SocketCalls.POLLOUT, millisLeft());
            } while (Errno.interrupted(events));
            error = events > 0 ? Sockets.takeError(fd) : Errno.ETIMEDOUT;
        } else if (error != 0 && error != Errno.ECONNREFUSED && !meansNoRoute(error)) {
            throw new ConnectException(Errno.describe(error));
        }
        return error == 0 || error == Errno.ECONNREFUSED;
    }

    private static boolean meansNoRoute(int error) {
        return error == Errno.ENETUNREACH || error == Errno.EHOSTUNREACH || error == Errno.EADDRNOTAVAIL
                || error == Errno.EINVAL;
    }

    private boolean echoes(int fd) throws SocketException {
        Endpoint target = Endpoint.of(address, 0, scope);
        int identifier = Libc.getpid() & 0xffff;
        int sequence = 1;
        do {
            if (target.send(fd, request(identifier, sequence++ & 0xffff)) == -1) {
                int error = Errno.get();
                if (error == Errno.EINVAL || error == Errno.EHOSTUNREACH) {
                    return false;
                }
                throw new SocketException(Errno.describe(error));
            }
            long leftAtResend = Math.max(0, millisLeft() - RESEND_MILLIS);
            do {
                if (Sockets.poll(fd, SocketCalls.POLLIN, Math.max(0, millisLeft() - leftAtResend)) > 0
                        && receivesReply(fd, identifier)) {
                    return true;
                }
            } while (millisLeft() > leftAtResend);
        } while (millisLeft() > 0);
        return false;
    }

    private byte[] request(int identifier, int sequence) {
        byte[] packet = new byte[ECHO_SIZE];
        packet[0] = ipv4 ? IPV4_REQUEST : IPV6_REQUEST;
        ByteArray.setUnsignedShort(packet, IDENTIFIER_OFFSET, identifier);
        ByteArray.setUnsignedShort(packet, SEQUENCE_OFFSET, sequence);
        // The kernel sums ICMPv6 itself.
        if (ipv4) {
            int sum = (IPV4_REQUEST << 8) + identifier + sequence;
            while (sum > 0xffff) {
                sum = (sum & 0xffff) + (sum >> 16);
            }
            ByteArray.setUnsignedShort(packet, CHECKSUM_OFFSET, ~sum);
        }
        return packet;
    }

    /** A raw socket gets all ICMP traffic, and for IPv4 with the IP header. */
    private boolean receivesReply(int fd, int identifier) {
        // Holds the longest IPv4 header, of 60 bytes, and the echo after it.
        byte[] packet = new byte[128];
        Endpoint sender = new Endpoint();
        long size = sender.receive(fd, packet);
        int start = ipv4 ? (packet[0] & 0xf) * 4 : 0;
        boolean askedAnyone = Arrays.equals(address, new byte[address.length]);
        return size >= start + ECHO_SIZE && packet[start] == (ipv4 ? IPV4_REPLY : IPV6_REPLY)
                && ByteArray.getUnsignedShort(packet, start + IDENTIFIER_OFFSET) == identifier
                && (askedAnyone || Arrays.equals(sender.address(), address));
    }
}
