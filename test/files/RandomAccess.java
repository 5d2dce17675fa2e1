// RandomAccessFile reads and writes wherever its pointer is, also beyond 4 GB.
// CHECK: far: 5000000001 7
// CHECK: read only: java.io.IOException: Bad file descriptor

import module java.base;

class RandomAccess {
    static void main(String[] args) throws Exception {
        for (String mode : List.of("rw", "rws", "rwd")) {
            try (var file = new RandomAccessFile(mode, mode)) {
                file.write(200);
                file.writeLong(0x0102030405060708L);
                file.writeUTF("größe");
                file.seek(0);
                Probe.show(mode, () -> file.read() + " " + file.readLong() + " " + file.readUTF() + " " + file.read());
            }
        }
        try (var file = new RandomAccessFile("rw", "rw")) {
            file.seek(20);
            Probe.show("past the end", () -> file.length() + " " + file.getFilePointer() + " " + file.read(new byte[1]));
            file.write(new byte[] {1, 2, 3}, 1, 2);
            Probe.show("with a hole", () -> Files.readAllBytes(Path.of("rw")));
            file.seek(5_000_000_000L);
            file.write(7);
            file.seek(file.getFilePointer() - 1);
            Probe.show("far", () -> file.length() + " " + file.read());
            Probe.attempt("negative", () -> file.seek(-1));
            Probe.show("bad range", () -> file.read(new byte[1], 1, 1));
            Probe.attempt("null", () -> file.write(null, 0, 0));
            Probe.show("too little", file::readInt);
        }
        Probe.attempt("read only", () -> new RandomAccessFile("rws", "r").write(1));
    }
}
