// Base64 in its three forms at each small length, and with each byte in the place of a letter.
// ALSO: GLIBC_TUNABLES=glibc.cpu.hwcaps=-SSE4_2
// CHECK: VGhlIHF1aWNrIGJyb3duIGZveCBqdW1wcz8/Pz4+PiBvdmVy

import java.nio.ByteBuffer;
import java.util.Base64;

public class Base64Coding extends Sweep {
    static void sweep(String label, Base64.Encoder encoder, Base64.Decoder decoder) {
        for (int size : sizes(130)) {
            byte[] letters = encoder.encode(bytes(size));
            note(letters);
            note(decoder.decode(letters));
            note(encoder.encode(ByteBuffer.wrap(bytes(size + 5), 5, size)).array());
            note(decoder.decode(letters, letters));
            note(letters);
        }
        for (int value = 0; value < 256; value++) {
            byte[] letters = encoder.encode(bytes(90));
            letters[value % 70] = (byte)value;
            byte[] room = new byte[100];
            try {
                note(decoder.decode(letters, room));
            } catch (IllegalArgumentException refusal) {
                note(refusal.getMessage());
            }
            note(room);
        }
        report(label);
    }

    public static void main(String[] args) {
        sweep("basic", Base64.getEncoder(), Base64.getDecoder());
        sweep("URL", Base64.getUrlEncoder().withoutPadding(), Base64.getUrlDecoder());
        sweep("MIME", Base64.getMimeEncoder(), Base64.getMimeDecoder());
        System.out.println(Base64.getEncoder().encodeToString("The quick brown fox jumps???>>> over".getBytes()));
    }
}
