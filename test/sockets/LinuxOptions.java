// The options of jdk.net are set and read, and refused when out of range.
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: TCP_KEEPIDLE = 40: 40
// CHECK: TCP_KEEPIDLE = 0: java.net.SocketException

import module java.base;
import static jdk.net.ExtendedSocketOptions.*;

class LinuxOptions {
    static void main(String[] args) throws Exception {
        try (var tcp = SocketChannel.open(); var udp = DatagramChannel.open();
                var udp4 = DatagramChannel.open(StandardProtocolFamily.INET)) {
            for (int value : new int[] {40, 0, 100_000}) {
                Loopback.showSet(tcp, TCP_KEEPIDLE, value);
                Loopback.showSet(tcp, TCP_KEEPINTERVAL, value + 1);
                Loopback.showSet(tcp, TCP_KEEPCOUNT, value / 2);
            }
            for (boolean value : new boolean[] {true, false}) {
                Loopback.showSet(tcp, TCP_QUICKACK, value);
                Loopback.showSet(udp, IP_DONTFRAGMENT, value);
                Loopback.showSet(udp4, IP_DONTFRAGMENT, value);
            }
            Probe.show("queue", () -> tcp.getOption(SO_INCOMING_NAPI_ID));
            Loopback.showSet(tcp, SO_INCOMING_NAPI_ID, 1);
        }
    }
}
