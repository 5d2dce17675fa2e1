// Each kind of object is read back: by its constructor, its fields, its own methods or its replacement.
// CHECK: Ring a origin 1 cached 0 closed true
// CHECK: the only one
// CHECK: lambda 15

import java.io.ByteArrayInputStream;

public class ReadObjects {
    public static void main(String[] args) throws Exception {
        Samples.print(new ByteArrayInputStream(Samples.bytes(Samples.values())));
    }
}
