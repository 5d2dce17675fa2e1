// The clocks agree with each other and with the file system's, and move on during a sleep.
// CHECK: in order: true
// CHECK: slept: true

import module java.base;

class Clocks {
    static void main(String[] args) throws Exception {
        long before = System.currentTimeMillis();
        Instant now = Instant.now();
        long after = System.currentTimeMillis();
        Probe.show("in order", () -> before <= now.toEpochMilli() && now.toEpochMilli() <= after);
        Instant created = Files.getLastModifiedTime(Files.createFile(Path.of("file"))).toInstant();
        Probe.show("the file system's day", () -> Duration.between(now, created).abs().toDays() == 0);
        long start = System.nanoTime();
        Thread.sleep(20);
        Probe.show("slept", () -> System.nanoTime() - start >= 20_000_000);
    }
}
