// An object that can't be written or read is refused with the reason.
// CHECK: java.io.InvalidClassException: Faults$Orphan; no valid constructor
// CHECK: java.lang.ClassNotFoundException: Samples$Poinx

import java.io.*;
import java.nio.charset.StandardCharsets;

public class Faults extends Samples {
    static class Demanding { Demanding(int unused) {} }
    static class Orphan extends Demanding implements Serializable { Orphan() { super(0); } }

    /** Prints what a copy throws if its stream is edited on the way. */
    static void fail(Object value, String from, String to) {
        try {
            var bytes = new ByteArrayOutputStream();
            write(value, bytes);
            String edited = bytes.toString(StandardCharsets.ISO_8859_1).replace(from, to);
            new ObjectInputStream(new ByteArrayInputStream(edited.getBytes(StandardCharsets.ISO_8859_1))).readObject();
        } catch (IOException | ClassNotFoundException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        fail(new Base(), "", "");
        fail(new Orphan(), "", "");
        fail(new Point(0x41414141, "", 0), "AAAA", "\u00ffAAA");
        fail(new Point(1, "", 0), "Point", "Poinx");
    }
}
