// File sets and reads the time of change in milliseconds, and leaves the time of access alone.
// CHECK: set: true 1234567890123

import module java.base;

class FileModifiedTime {
    static void main(String[] args) throws Exception {
        Path path = Files.createFile(Path.of("file"));
        File file = path.toFile();
        Files.setAttribute(path, "lastAccessTime", FileTime.fromMillis(1_000_500));
        for (long millis : new long[] {1_234_567_890_123L, 0, 999, 5_000_000_000_000L, -1}) {
            Probe.show("set", () -> file.setLastModified(millis) + " " + file.lastModified());
        }
        Probe.show("accessed", () -> Files.getAttribute(path, "lastAccessTime"));
        Probe.show("nothing", () -> new File("nothing").setLastModified(1) + " " + new File("nothing").lastModified());
    }
}
