// A name with an empty label is refused, which the resolver does without asking any server.
// CHECK: UnknownHostException: a..b

import java.net.InetAddress;

public class MalformedName {
    public static void main(String[] args) {
        Probe.show("malformed", () -> InetAddress.getByName("a..b"));
    }
}
