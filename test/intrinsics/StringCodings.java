// Encoding, decoding, widening and narrowing strings, with an odd character at each place.
// The variant runs as on a processor with nothing beyond SSE2.
// ALSO: GLIBC_TUNABLES=glibc.cpu.hwcaps=-SSE4_2

import static java.nio.charset.StandardCharsets.*;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.List;

public class StringCodings extends Sweep {
    public static void main(String[] args) {
        for (int size = 0; size < 150; size++) {
            for (int at = 0; at <= size; at++) {
                for (char odd : new char[] {'\u0080', '\u0100', '\u8000'}) {
                    char[] chars = ("x" + text(size, "az\u007f\0")).toCharArray();
                    chars[at] = odd;
                    String text = new String(chars, 1, size);
                    char[] padded = new char[size + 4];
                    text.getChars(0, size, padded, 1);
                    note(padded);
                    note(new StringBuilder("\u0100").append(text).substring(1));
                    for (Charset charset : List.of(UTF_8, ISO_8859_1, US_ASCII)) {
                        byte[] encoded = text.getBytes(charset);
                        note(encoded);
                        note(new String(encoded, charset));
                        ByteBuffer out = ByteBuffer.allocate(size + 4).position(1);
                        charset.newEncoder().encode(CharBuffer.wrap(chars, 1, size), out, true);
                        note(out.position());
                        note(out.array());
                    }
                }
            }
        }
        report("codings");
    }
}
