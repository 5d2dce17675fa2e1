// A dictionary that comes too late, or unasked, is refused.
// CHECK-COUNT-2: IllegalArgumentException

import java.util.zip.Deflater;
import java.util.zip.Inflater;

public class LateDictionary {
    public static void main(String[] args) {
        Deflater deflater = new Deflater();
        deflater.setInput(new byte[9]);
        deflater.deflate(new byte[99]);
        try {
            deflater.setDictionary(new byte[3]);
        } catch (RuntimeException refusal) {
            System.out.println(refusal);
        }
        try {
            new Inflater().setDictionary(new byte[3]);
        } catch (RuntimeException refusal) {
            System.out.println(refusal);
        }
    }
}
