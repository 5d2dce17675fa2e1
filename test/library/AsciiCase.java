// Boolean.parseBoolean and Charset.compareTo, which jaot keeps away from Unicode's tables.
// CHECK: TrUe true

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

public class AsciiCase {
    public static void main(String[] arguments) {
        for (String text : new String[] {"TrUe", "true", "true ", "tru", "", null, "\uff54rue", "tr\u00fce"})
            System.out.println(text + " " + Boolean.parseBoolean(text));
        Charset[] all = {StandardCharsets.UTF_8, StandardCharsets.US_ASCII, StandardCharsets.UTF_16, StandardCharsets.UTF_16BE};
        for (Charset one : all)
            for (Charset other : all)
                System.out.println(one.compareTo(other));
    }
}
