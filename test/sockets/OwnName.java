// The machine's name is the kernel's. A file of hosts keeps it from being looked up anywhere else.
// OPTIONS: -Djdk.net.hosts.file=hosts
// ALSO: -Djava.net.preferIPv4Stack=true
// CHECK: same name: true

import module java.base;

class OwnName {
    static void main(String[] args) throws Exception {
        String name = Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
        Files.writeString(Path.of("hosts"), "127.0.0.1 " + name);
        Probe.show("same name", () -> InetAddress.getLocalHost().getHostName().equals(name));
    }
}
