// CRC-32 and Adler-32 agree on single bytes, arrays and buffers of every small length and offset.
// CHECK: CRC32 of the digits: cbf43926

import module java.base;

class Checksums {
    static void main(String[] args) throws Exception {
        byte[] bytes = new byte[70_000];
        new Random(4).nextBytes(bytes);
        ByteBuffer direct = ByteBuffer.allocateDirect(bytes.length).put(bytes);
        for (Checksum sum : List.of(new CRC32(), new Adler32(), new CRC32C())) {
            sum.update("123456789".getBytes());
            Probe.show(sum.getClass().getSimpleName() + " of the digits", () -> Long.toHexString(sum.getValue()));
            for (int length = 0; length < 300; length++) {
                sum.update(length - 150);
                sum.update(bytes, length % 17, length);
                sum.update(direct.slice(length % 13, length + 1).position(1));
            }
            Probe.show("pieces", sum::getValue);
            sum.update(bytes);
            sum.update(direct.clear());
            Probe.show("whole", sum::getValue);
            Probe.attempt("bad range", () -> sum.update(bytes, 69_999, 2));
        }
    }
}
