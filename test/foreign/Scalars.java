// Narrow values, and more than fit in registers, reach C and come back in an upcall.
// CHECK: narrow: true -2 65535 -4 1.5 | true -2 65535 -4 1.5
// CHECK: spilled: {{.*}} | same

import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.util.*;

public class Scalars extends Linking {
    public static void main(String[] args) throws Throwable {
        MemorySegment out = ARENA.allocate(200);
        var narrow = FunctionDescriptor.ofVoid(JAVA_BOOLEAN, JAVA_BYTE, JAVA_CHAR, JAVA_SHORT, JAVA_FLOAT);
        function("narrow", narrow.insertArgumentLayouts(0, ADDRESS).appendArgumentLayouts(ADDRESS))
                .invokeExact(out, true, (byte)-2, '\uffff', (short)-4, 1.5f,
                        stub(narrow, got -> seen = got[0] + " " + got[1] + " " + +(char)got[2] + " " + got[3] + " " + got[4]));
        Probe.show("narrow", () -> out.getString(0) + " | " + seen);

        List<Object> values = new ArrayList<>();
        var many = FunctionDescriptor.ofVoid();
        for (long i = 1; i <= 7; i++) {
            Collections.addAll(values, (double)i, i);
            many = many.appendArgumentLayouts(JAVA_DOUBLE, JAVA_LONG);
        }
        Collections.addAll(values, 8.0, 9.0, 10f);
        many = many.appendArgumentLayouts(JAVA_DOUBLE, JAVA_DOUBLE, JAVA_FLOAT);
        function("spilled", many.insertArgumentLayouts(0, ADDRESS, ADDRESS)).bindTo(out)
                .bindTo(stub(many, got -> seen = List.of(got))).invokeWithArguments(values);
        Probe.show("spilled", () -> out.getString(0) + " | " + (seen.equals(values) ? "same" : seen));
    }
}
