// RandomAccessFile.setLength adds zeros or cuts, and moves only a pointer that lay beyond the new end.
// CHECK: cut before the pointer: 2 2

import module java.base;

class RandomAccessLength {
    static void main(String[] args) throws Exception {
        try (var file = new RandomAccessFile("file", "rw")) {
            file.write(new byte[] {1, 2, 3, 4});
            file.setLength(8);
            Probe.show("longer", () -> file.getFilePointer() + " " + Arrays.toString(Files.readAllBytes(Path.of("file"))));
            file.setLength(6);
            Probe.show("cut after the pointer", () -> file.length() + " " + file.getFilePointer());
            file.setLength(2);
            Probe.show("cut before the pointer", () -> file.length() + " " + file.getFilePointer());
            Probe.attempt("negative", () -> file.setLength(-1));
        }
        Probe.attempt("read only", () -> new RandomAccessFile("file", "r").setLength(1));
        Probe.attempt("device", () -> new RandomAccessFile("/dev/null", "rw").setLength(1));
        Probe.show("length of a device", () -> new RandomAccessFile("/dev/zero", "r").length());
    }
}
