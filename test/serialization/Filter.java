// jdk.serialFilter rejects a class.
// OPTIONS: -Djdk.serialFilter=!Samples$Shape
// CHECK: java.io.InvalidClassException: filter status: REJECTED

import java.io.ByteArrayInputStream;

public class Filter {
    public static void main(String[] args) {
        Probe.attempt("read", () -> Samples.print(new ByteArrayInputStream(Samples.bytes(Samples.values()))));
    }
}
