// FileOutputStream truncates or appends, and reports bad ranges and a full device.
// CHECK: appended: abcZ
// CHECK: full, a byte: java.io.IOException: No space left on device

import module java.base;

class OutputStreamWrites {
    static void main(String[] args) throws Exception {
        Path file = Files.writeString(Path.of("file"), "older and longer");
        try (var out = new FileOutputStream("file")) {
            out.write(0x100 + 'a');
            out.write("-bc-".getBytes(), 1, 2);
            Probe.attempt("nothing", () -> out.write(new byte[2], 2, 0));
            Probe.attempt("null", () -> out.write(null, 0, 1));
            Probe.attempt("too long", () -> out.write(new byte[2], 1, 2));
            Probe.attempt("negative", () -> out.write(new byte[2], -1, 1));
        }
        Probe.show("truncated", () -> Files.readString(file));
        try (var out = new FileOutputStream("file", true)) {
            Probe.show("position when appending", out.getChannel()::position);
            out.write('Z');
        }
        Probe.show("appended", () -> Files.readString(file));
        byte[] large = new byte[3_000_001];
        new Random(1).nextBytes(large);
        try (var out = new FileOutputStream("file")) {
            out.write(large);
        }
        Probe.show("large", () -> Arrays.equals(large, new FileInputStream("file").readAllBytes()));
        Probe.attempt("full, a byte", () -> new FileOutputStream("/dev/full").write(1));
        Probe.attempt("full, an array", () -> new FileOutputStream("/dev/full").write(large));
    }
}
