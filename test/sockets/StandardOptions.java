// Each standard option has java's default, and reads back as it does under java.
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: SO_LINGER = 7: 7
// CHECK: IP_TOS = 16: 16

import module java.base;
import static java.net.StandardSocketOptions.*;

class StandardOptions {
    static void main(String[] args) throws Exception {
        try (var tcp = SocketChannel.open(); var udp = DatagramChannel.open(); var server = ServerSocketChannel.open()) {
            for (NetworkChannel channel : List.<NetworkChannel>of(tcp, udp, server)) {
                channel.supportedOptions().stream().sorted(Comparator.comparing(SocketOption::name))
                        .forEach(option -> Probe.show("default " + option, () -> channel.getOption(option)));
            }
            for (SocketOption<Boolean> option : List.of(TCP_NODELAY, SO_KEEPALIVE, SO_REUSEADDR, SO_REUSEPORT)) {
                Loopback.showSet(tcp, option, true);
            }
            for (int value : new int[] {7, 0, -5, 1, 8192, 100_000}) {
                Loopback.showSet(tcp, SO_LINGER, value);
                Loopback.showSet(tcp, SO_RCVBUF, value);
                Loopback.showSet(udp, SO_SNDBUF, value);
            }
            for (int value : new int[] {0, 16, 255}) {
                Loopback.showSet(udp, IP_TOS, value);
                Loopback.showSet(tcp, IP_TOS, value);
                Loopback.showSet(udp, IP_MULTICAST_TTL, value);
            }
            udp.bind(Loopback.ANY_PORT);
            Loopback.showSet(udp, IP_MULTICAST_LOOP, false);
            Loopback.showSet(udp, SO_BROADCAST, true);
        }
    }
}
