// Files.copy reads devices, and files that the kernel can't copy by itself.
// CHECK: /proc/self/cmdline: -1

import module java.base;

class CopiesOfSpecialFiles {
    static void main(String[] args) throws Exception {
        Probe.show("device", () -> Files.isRegularFile(Files.copy(Path.of("/dev/null"), Path.of("null"))));
        Probe.show("device into nothing", () -> Files.copy(Path.of("/dev/null"), Path.of("no/such")));
        for (Path source : List.of(Path.of("/proc/version"), Path.of("/proc/self/cmdline"), Path.of("/proc/self/mem"))) {
            Path copy = source.getFileName();
            Probe.show(source.toString(), () -> Files.mismatch(source, Files.copy(source, copy)));
            Probe.show("is there", () -> Files.exists(copy));
        }
    }
}
