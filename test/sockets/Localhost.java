// The C library finds the addresses of localhost, in the order that is asked for, and the name of 127.0.0.1.
// ALSO: -Djava.net.preferIPv4Stack=true
// ALSO: -Djava.net.preferIPv6Addresses=true
// CHECK: localhost/127.0.0.1
// CHECK: reverse: localhost

import module java.base;

class Localhost {
    static void main(String[] args) throws Exception {
        Probe.show("forward", () -> InetAddress.getAllByName("localhost"));
        Probe.show("loopback", InetAddress::getLoopbackAddress);
        Probe.show("reverse", Loopback.HOST::getCanonicalHostName);
    }
}
