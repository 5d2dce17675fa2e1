// Data comes back whole through each pairing of arrays and direct buffers, in small steps, and after a reset.
// CHECK-COUNT-8: same true

import module java.base;

class RoundTrips {
    static ByteBuffer buffer(boolean isDirect) {
        int size = Sample.TEXT.length + 1000;
        return isDirect ? ByteBuffer.allocateDirect(size) : ByteBuffer.allocate(size);
    }

    static void main(String[] args) throws Exception {
        for (boolean raw : new boolean[] {false, true}) {
            try (Deflater deflater = new Deflater(6, raw); Inflater inflater = new Inflater(raw)) {
                for (int kinds = 0; kinds < 4; kinds++) {
                    boolean directIn = (kinds & 1) != 0, directOut = (kinds & 2) != 0;
                    ByteBuffer packed = buffer(directOut), unpacked = buffer(directOut);
                    deflater.setInput(buffer(directIn).put(Sample.TEXT).flip());
                    deflater.finish();
                    while (!deflater.finished()) {
                        deflater.deflate(packed.limit(packed.position() + 100));
                    }
                    inflater.setInput(buffer(directIn).put(packed.flip()).put(new byte[5]).flip());
                    while (!inflater.finished()) {
                        inflater.inflate(unpacked.limit(unpacked.position() + 100));
                    }
                    System.out.println("same " + unpacked.flip().equals(ByteBuffer.wrap(Sample.TEXT)) + ", left "
                            + inflater.getRemaining() + ", read " + deflater.getBytesRead() + ", counts agree "
                            + (deflater.getBytesWritten() == inflater.getBytesRead())
                            + (raw ? "" : ", sums " + deflater.getAdler() + " " + inflater.getAdler()));
                    deflater.reset();
                    inflater.reset();
                }
            }
        }
    }
}
