// FileInputStream reads single bytes, ranges and whole files, and gives -1 at the end.
// CHECK: byte: 255
// CHECK: null: java.lang.NullPointerException

import module java.base;

class InputStreamReads {
    static void main(String[] args) throws Exception {
        Files.write(Path.of("file"), new byte[] {-1, 1, 2, 3, 4, 5, 6, 7});
        try (var in = new FileInputStream("file")) {
            byte[] bytes = new byte[5];
            Probe.show("byte", in::read);
            Probe.show("range", () -> in.read(bytes, 1, 3) + " " + Arrays.toString(bytes));
            Probe.show("nothing", () -> in.read(bytes, 5, 0));
            Probe.show("two", () -> in.readNBytes(2));
            Probe.show("rest", in::readAllBytes);
            Probe.show("byte at the end", in::read);
            Probe.show("range at the end", () -> in.read(bytes));
            Probe.show("null", () -> in.read(null, 0, 1));
            Probe.show("negative offset", () -> in.read(bytes, -1, 1));
            Probe.show("negative length", () -> in.read(bytes, 0, -1));
            Probe.show("overflowing length", () -> in.read(bytes, 1, Integer.MAX_VALUE));
        }
        Probe.show("device", () -> new FileInputStream("/dev/zero").readNBytes(3));
        Probe.show("file without a size", () -> new FileInputStream("/proc/version").readAllBytes().length > 0);
        Probe.show("unreadable", () -> new FileInputStream("/proc/self/mem").read());
    }
}
