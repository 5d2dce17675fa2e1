// A stream that was deflated with a dictionary asks for it, and takes no other.
// CHECK: wrong one: java.lang.IllegalArgumentException
// CHECK: text: the quick brown fox

import module java.base;

class Dictionaries {
    static void main(String[] args) throws Exception {
        byte[] words = "--the quick brown fox".getBytes();
        for (boolean isDirect : new boolean[] {false, true}) {
            Supplier<ByteBuffer> dictionary = () -> (isDirect ? ByteBuffer.allocateDirect(99) : ByteBuffer.allocate(99))
                    .put(words).flip().position(2);
            try (Deflater deflater = new Deflater(); Inflater inflater = new Inflater()) {
                deflater.setDictionary(dictionary.get());
                deflater.setInput(words, 2, words.length - 2);
                deflater.finish();
                byte[] packed = new byte[99], unpacked = new byte[99];
                inflater.setInput(packed, 0, deflater.deflate(packed));
                Probe.show("asks", () -> inflater.inflate(unpacked) + " " + inflater.needsDictionary() + " " + inflater.getAdler());
                Probe.attempt("wrong one", () -> inflater.setDictionary(dictionary.get().position(3)));
                inflater.setDictionary(dictionary.get());
                Probe.show("text", () -> new String(unpacked, 0, inflater.inflate(unpacked)));
            }
        }
    }
}
