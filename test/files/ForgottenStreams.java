// The descriptors of streams that were never closed are closed once the streams are garbage.
// CHECK: most were closed

import module java.base;

class ForgottenStreams {
    static int descriptorsOf(Path file) {
        int count = 0;
        for (File link : new File("/proc/self/fd").listFiles()) {
            try {
                count += Files.readSymbolicLink(link.toPath()).equals(file) ? 1 : 0;
            } catch (IOException closedMeanwhile) {
            }
        }
        return count;
    }

    static void main(String[] args) throws Exception {
        Path file = Files.createFile(Path.of("file")).toRealPath();
        for (int i = 0; i < 100; i++) {
            new FileInputStream("file");
        }
        // A stale word on a stack may keep a few alive.
        Await.until(() -> {
            System.gc();
            return descriptorsOf(file) < 50;
        });
        System.out.println("most were closed");
    }
}
