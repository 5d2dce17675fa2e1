// An access to a mapping whose file has shrunk throws InternalError, and the mapping works again when
// the file has grown.
// RUN: %java -Dwait=true %main > expected && FileCheck --match-full-lines %s < expected
// RUN: %app %case | diff expected -

// CHECK-COUNT-11: {{.*}}: a fault occurred in an unsafe memory access operation
// CHECK-NEXT:     grown again: 42

import java.lang.foreign.ValueLayout;

public class TruncatedMapping extends Truncation {
    public static void main(String[] args) throws Exception {
        truncate();
        expectFault("get", () -> sink = buffer.get(5000));
        expectFault("dropped get", () -> buffer.getLong(5000));
        expectFault("put", () -> buffer.putShort(5000, (short) 300));
        expectFault("put double", () -> buffer.putDouble(5000, args.length));
        expectFault("view", () -> sink = buffer.asFloatBuffer().get(5000));
        expectFault("segment", () -> segment.set(ValueLayout.JAVA_INT, 8192, 70_000));
        expectFault("loop", () -> {
            long sum = 0;
            for (int i = 0; i < 4200; i += 4) sum += buffer.getInt(i);
            sink = sum;
        });
        expectFault("bulk get", () -> buffer.get(0, new byte[SIZE]));
        expectFault("bulk put", () -> buffer.put(0, new byte[SIZE]));
        expectFault("swapping copy", () -> buffer.asIntBuffer().get(new int[SIZE / 4]));
        expectFault("fill", () -> segment.fill((byte) 0));
        grow();
    }
}
