// A thread that waits for another process's lock gets it when that ends, or gives up when interrupted.
// CHECK: interrupted: java.nio.channels.FileLockInterruptionException
// CHECK: after the holder ended: true

import module java.base;

class LockWaits {
    static FileChannel open() throws IOException {
        return FileChannel.open(Path.of("file"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    static void main(String[] args) throws Exception {
        if (args.length > 0) {
            try (FileChannel channel = open(); FileLock lock = channel.lock()) {
                System.out.println("held");
                System.in.read();
            }
            return;
        }
        Process holder = Again.with(List.of(), "holder").start();
        System.out.println(holder.inputReader().readLine());
        Thread impatient = Thread.ofPlatform().start(() -> Probe.show("interrupted", () -> open().lock()));
        Await.inside(impatient, "lock0");
        impatient.interrupt();
        impatient.join();
        Thread patient = Thread.ofPlatform().start(() -> Probe.show("after the holder ended", () -> open().lock().isValid()));
        Await.inside(patient, "lock0");
        holder.getOutputStream().close();
        patient.join();
        holder.waitFor();
    }
}
