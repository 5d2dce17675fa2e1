// A charset that the program names is embedded.
// CHECK: 82a0 false

import java.nio.charset.Charset;
import java.util.HexFormat;

public class NamedCharset {
    public static void main(String[] args) {
        System.out.println(HexFormat.of().formatHex("あ".getBytes(Charset.forName("Shift_JIS"))) + " "
                + Charset.isSupported("none"));
    }
}
