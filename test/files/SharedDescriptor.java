// Streams that are made from one descriptor share its position and its mode, and close together.
// CHECK: write to a reader's: java.io.IOException: Bad file descriptor

import module java.base;

class SharedDescriptor {
    static void main(String[] args) throws Exception {
        var random = new RandomAccessFile("file", "rw");
        var out = new FileOutputStream(random.getFD());
        var in = new FileInputStream(random.getFD());
        out.write("shared".getBytes());
        Probe.show("pointer", random::getFilePointer);
        random.seek(2);
        Probe.show("rest", () -> new String(in.readAllBytes()));
        Probe.attempt("sync", random.getFD()::sync);
        in.close();
        Probe.attempt("after close", () -> out.write(1));
        Probe.attempt("write to a reader's", () -> new FileOutputStream(new FileInputStream("file").getFD()).write(1));
        Probe.show("read from a writer's", () -> new FileInputStream(new FileOutputStream("file").getFD()).read());
        Probe.attempt("sync a device", () -> new FileOutputStream("/dev/null").getFD().sync());
        Probe.show("blank", () -> new FileInputStream(new FileDescriptor()).read());
    }
}
