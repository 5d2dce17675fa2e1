// A deflater changes its level and strategy in mid-stream, and a flush makes all input so far readable.
// CHECK: level 0: smaller false, readable true
// CHECK: level 9: smaller true, readable true

import module java.base;

class Levels {
    static void main(String[] args) throws Exception {
        try (Deflater deflater = new Deflater(); Inflater inflater = new Inflater()) {
            int[][] settings = {{0, Deflater.DEFAULT_STRATEGY}, {9, Deflater.FILTERED}, {1, Deflater.HUFFMAN_ONLY}};
            for (int[] setting : settings) {
                deflater.setLevel(setting[0]);
                deflater.setStrategy(setting[1]);
                ByteBuffer packed = ByteBuffer.allocate(2 * Sample.TEXT.length);
                // This call only applies the settings.
                deflater.deflate(packed);
                deflater.setInput(Sample.TEXT);
                deflater.deflate(packed, setting[0] == 9 ? Deflater.FULL_FLUSH : Deflater.SYNC_FLUSH);
                inflater.setInput(packed.flip());
                ByteBuffer unpacked = ByteBuffer.allocate(Sample.TEXT.length + 1);
                inflater.inflate(unpacked);
                System.out.println("level " + setting[0] + ": smaller " + (packed.limit() < Sample.TEXT.length)
                        + ", readable " + unpacked.flip().equals(ByteBuffer.wrap(Sample.TEXT)));
            }
        }
        Probe.show("no such level", () -> new Deflater(10));
    }
}
