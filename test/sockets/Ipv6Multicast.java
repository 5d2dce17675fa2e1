// A channel joins and leaves IPv6 groups, whole or for one source, and blocks sources.
// REQUIRES: ipv6
// CHECK: interface: lo
// CHECK: one source: true

import module java.base;

class Ipv6Multicast {
    static void main(String[] args) throws Exception {
        NetworkInterface link = NetworkInterface.getByInetAddress(Loopback.HOST);
        // The scope of this group is one interface.
        InetAddress group = Inet6Address.ofLiteral("ff01::77"), source = Inet6Address.ofLiteral("::1");
        try (var channel = DatagramChannel.open(StandardProtocolFamily.INET6)) {
            channel.setOption(StandardSocketOptions.IP_MULTICAST_IF, link);
            Probe.show("interface", () -> channel.getOption(StandardSocketOptions.IP_MULTICAST_IF).getName());
            MembershipKey key = channel.join(group, link);
            Probe.show("joined", () -> Files.readString(Path.of("/proc/net/igmp6")).contains("ff010000000000000000000000000077"));
            Probe.attempt("block", () -> key.block(source));
            Probe.attempt("unblock", () -> key.unblock(source));
            Probe.attempt("drop", key::drop);
            MembershipKey narrow = channel.join(group, link, source);
            Probe.show("one source", () -> Files.readString(Path.of("/proc/net/mcfilter6")).contains("0077 " + "0".repeat(31) + 1));
            Probe.attempt("drop", narrow::drop);
            Probe.attempt("an IPv4 group", () -> channel.join(Inet4Address.ofLiteral("239.255.77.2"), link).drop());
        }
    }
}
