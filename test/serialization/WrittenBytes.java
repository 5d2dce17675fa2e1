// A stream has the same bytes as the JVM's, so either can read what the other wrote.
// CHECK: {{^}}aced0005

import java.io.IOException;
import java.util.HexFormat;

public class WrittenBytes {
    public static void main(String[] args) throws IOException {
        byte[] bytes = Samples.bytes(Samples.values());
        for (int at = 0; at < bytes.length; at += 32) {
            System.out.println(HexFormat.of().formatHex(bytes, at, Math.min(at + 32, bytes.length)));
        }
    }
}
