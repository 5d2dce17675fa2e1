// Every operation on a closed stream or random access file throws, but for another close.
// CHECK: read: java.io.IOException: Stream Closed

import module java.base;

class ClosedStreams {
    static void main(String[] args) throws Exception {
        var out = new FileOutputStream("file");
        var in = new FileInputStream("file");
        var random = new RandomAccessFile("file", "rw");
        for (Closeable each : List.of(out, in, random, out, in, random)) {
            each.close();
        }
        Probe.show("valid", in.getFD()::valid);
        Probe.show("read", in::read);
        Probe.show("read a range", () -> in.read(new byte[1]));
        Probe.show("read nothing", () -> in.read(new byte[0]));
        Probe.show("read all", in::readAllBytes);
        Probe.show("skip", () -> in.skip(1));
        Probe.show("available", in::available);
        Probe.attempt("write", () -> out.write(1));
        Probe.attempt("write a range", () -> out.write(new byte[1]));
        Probe.attempt("write nothing", () -> out.write(new byte[0]));
        Probe.attempt("sync", out.getFD()::sync);
        Probe.show("random read", random::read);
        Probe.attempt("random write", () -> random.write(1));
        Probe.show("pointer", random::getFilePointer);
        Probe.attempt("seek", () -> random.seek(0));
        Probe.show("length", random::length);
        Probe.attempt("set length", () -> random.setLength(0));
    }
}
