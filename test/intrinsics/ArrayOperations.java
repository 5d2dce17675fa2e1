// Hashing, comparing and filling arrays and strings, at each small length and with each place of a difference.
// The variant runs as on a processor with nothing beyond SSE2.
// ALSO: GLIBC_TUNABLES=glibc.cpu.hwcaps=-SSE4_2

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Arrays;

public class ArrayOperations extends Sweep {
    public static void main(String[] args) {
        for (int size : sizes(200)) {
            byte[] bytes = bytes(size);
            char[] chars = new char[size];
            short[] shorts = new short[size];
            int[] ints = new int[size];
            double[] doubles = new double[size];
            for (int i = 0; i < size; i++) doubles[i] = chars[i] = (char)(shorts[i] = (short)(ints[i] = RANDOM.nextInt()));
            note(Arrays.hashCode(bytes));
            note(Arrays.hashCode(chars));
            note(Arrays.hashCode(shorts));
            note(Arrays.hashCode(ints));
            note(new String(bytes, ISO_8859_1).hashCode());
            note(new String(chars).hashCode());
            note(ByteBuffer.wrap(bytes, size / 3, size / 2).hashCode());
            for (int at = Math.max(0, size - 200); at <= size; at++) {
                byte[] otherBytes = bytes.clone();
                char[] otherChars = chars.clone();
                double[] otherDoubles = doubles.clone();
                if (at < size) {
                    otherBytes[at] ^= (byte)(1 << at % 8);
                    otherChars[at] ^= (char)(1 << at % 16);
                    otherDoubles[at] = Double.NaN;
                }
                note(Arrays.mismatch(bytes, otherBytes));
                note(Arrays.mismatch(bytes, size / 3, size, otherBytes, size / 3, size));
                note(Arrays.compare(chars, otherChars));
                note(Arrays.mismatch(doubles, otherDoubles));
                note(new String(bytes, ISO_8859_1).equals(new String(otherBytes, ISO_8859_1)));
                note(new String(bytes, ISO_8859_1).compareTo(new String(otherBytes, ISO_8859_1)));
                note(new String(chars).compareTo(new String(otherChars)));
            }
            boolean[] flags = new boolean[size];
            Arrays.fill(flags, true);
            Arrays.fill(flags, size / 3, size / 2, false);
            note(Arrays.hashCode(flags));
            byte[] filled = new byte[size];
            Arrays.fill(filled, (byte)-3);
            Arrays.fill(filled, size / 3, size / 2, (byte)7);
            note(filled);
            note(ByteBuffer.allocateDirect(size).put(bytes).flip().mismatch(ByteBuffer.wrap(bytes)));
        }
        try {
            Arrays.fill((byte[])null, 0, 0, (byte)0);
        } catch (NullPointerException e) {
            note(e.getMessage());
        }
        report("arrays");
    }
}
