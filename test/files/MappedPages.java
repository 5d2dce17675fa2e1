// The pages of a mapping are loaded, written back and dropped, and closing its arena unmaps it.
// CHECK: loaded: true
// CHECK: mapped after closing: false

import module java.base;

class MappedPages {
    static void main(String[] args) throws Exception {
        Path path = Files.write(Path.of("pages"), new byte[100_000]).toRealPath();
        MemorySegment segment;
        try (var channel = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE);
                Arena arena = Arena.ofShared()) {
            segment = channel.map(FileChannel.MapMode.READ_WRITE, 100, 99_000, arena);
            // The kernel may drop a page at any time.
            Await.until(() -> {
                segment.load();
                return segment.isLoaded();
            });
            System.out.println("loaded: true");
            segment.set(ValueLayout.JAVA_BYTE, 50_000, (byte) 3);
            Probe.attempt("force a slice", segment.asSlice(49_999, 2)::force);
            Probe.attempt("force", segment::force);
            Probe.attempt("unload", segment::unload);
            Probe.show("kept", () -> segment.get(ValueLayout.JAVA_BYTE, 50_000) + " " + Files.readAllBytes(path)[50_100]);
            Probe.show("mapped", () -> Files.readString(Path.of("/proc/self/maps")).contains(path.toString()));
        }
        Probe.show("mapped after closing", () -> Files.readString(Path.of("/proc/self/maps")).contains(path.toString()));
        Probe.attempt("load after closing", segment::load);
    }
}
