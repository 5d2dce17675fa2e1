// FileInputStream skips in both directions and past the end, and knows how much is left.
// CHECK: before the start: java.io.IOException: Invalid argument

import module java.base;

class InputStreamSkips {
    static void main(String[] args) throws Exception {
        Files.write(Path.of("file"), new byte[] {0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
        try (var in = new FileInputStream("file")) {
            Probe.show("forwards", () -> in.skip(4) + " " + in.available() + " " + in.read());
            Probe.show("backwards", () -> in.skip(-3) + " " + in.available() + " " + in.read());
            Probe.show("before the start", () -> in.skip(-20));
            Probe.show("past the end", () -> in.skip(20) + " " + in.available() + " " + in.read());
            Probe.show("overflowing", () -> in.skip(Long.MAX_VALUE));
        }
        Probe.show("device", () -> new FileInputStream("/dev/zero").skip(5));
    }
}
