// Times are set to the nanosecond, on files and on links, and those out of range are clamped.
// CHECK: 2001-02-03T04:05:06.123456789Z

import module java.base;

class FileTimes {
    static void main(String[] args) throws Exception {
        Path file = Files.createFile(Path.of("file"));
        Path link = Files.createSymbolicLink(Path.of("link"), file);
        FileTime exact = FileTime.from(Instant.parse("2001-02-03T04:05:06.123456789Z"));
        Files.getFileAttributeView(link, BasicFileAttributeView.class).setTimes(exact, FileTime.fromMillis(1), null);
        Files.getFileAttributeView(link, BasicFileAttributeView.class, LinkOption.NOFOLLOW_LINKS)
                .setTimes(FileTime.fromMillis(2), exact, null);
        for (Path path : List.of(file, link)) {
            Probe.show(path.toString(), () -> new TreeMap<>(
                    Files.readAttributes(path, "lastModifiedTime,lastAccessTime", LinkOption.NOFOLLOW_LINKS)));
        }
        for (long millis : new long[] {0, -1000, -1500, Long.MAX_VALUE, Long.MIN_VALUE}) {
            Probe.show("" + millis, () -> Files.getLastModifiedTime(Files.setLastModifiedTime(file, FileTime.fromMillis(millis)))
                    + " " + file.toFile().lastModified());
        }
        Probe.show("nothing", () -> Files.setLastModifiedTime(Path.of("nothing"), exact));
    }
}
