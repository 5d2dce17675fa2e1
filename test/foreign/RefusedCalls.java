// The linker refuses arguments and targets that C could not use safely.
// CHECK: heap: IllegalArgumentException

import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.*;

public class RefusedCalls extends Linking {
    static final StructLayout MIXED = structLayout(JAVA_INT, JAVA_FLOAT, JAVA_DOUBLE.withName("c"));

    static void checked() throws Exception {}

    public static void main(String[] args) {
        var lengthOf = FunctionDescriptor.of(JAVA_LONG, ADDRESS);
        MethodHandle strlen = function("strlen", lengthOf);
        Probe.showBriefly("heap", () -> strlen.invoke(MemorySegment.ofArray(new byte[1])));
        Probe.showBriefly("short structure", () -> function("call", FunctionDescriptor.ofVoid(MIXED)).invoke(ARENA.allocate(8)));
        Probe.showBriefly("null function", () -> LINKER.downcallHandle(lengthOf).invoke(MemorySegment.NULL, MemorySegment.NULL));
        Probe.showBriefly("throwing target", () -> LINKER.upcallStub(MethodHandles.lookup().findStatic(RefusedCalls.class, "checked",
                MethodType.methodType(void.class)), FunctionDescriptor.ofVoid(), ARENA));
    }
}
