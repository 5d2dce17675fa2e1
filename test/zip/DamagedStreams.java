// Damaged input throws with zlib's words, and the inflater still counts what it had used.
// CHECK: header: java.util.zip.DataFormatException: incorrect header check
// CHECK: checksum: java.util.zip.DataFormatException: incorrect data check

import module java.base;

class DamagedStreams {
    static void inflate(String label, String hex) {
        byte[] bytes = HexFormat.of().parseHex(hex);
        for (ByteBuffer input : List.of(ByteBuffer.wrap(bytes), ByteBuffer.allocateDirect(bytes.length).put(bytes).flip())) {
            try (Inflater inflater = new Inflater()) {
                ByteBuffer output = input.isDirect() ? ByteBuffer.allocateDirect(9) : ByteBuffer.allocate(9);
                inflater.setInput(input);
                Probe.show(label, () -> inflater.inflate(output));
                System.out.println("used " + input.position() + ", made " + output.position() + ", wants more "
                        + inflater.needsInput());
            }
        }
    }

    static void main(String[] args) throws Exception {
        inflate("header", "789d");
        inflate("method", "7709");
        inflate("block type", "780107");
        inflate("stored length", "7801010300fcfe");
        inflate("distance", "78010302000000");
        inflate("checksum", "7801010300fcff61626300000000");
        inflate("cut short", "7801010300fcff6162");
        Inflater ended = new Inflater();
        ended.end();
        Probe.show("ended", () -> ended.inflate(new byte[1]));
    }
}
