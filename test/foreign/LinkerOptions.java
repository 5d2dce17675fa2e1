// The linker's options for variadic functions, for errno and for memory on the heap.
// CHECK: variadic: 7 x 2.50
// CHECK: errno: -1 2

import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.util.Arrays;

public class LinkerOptions extends Linking {
    public static void main(String[] args) throws Throwable {
        MemorySegment out = ARENA.allocate(64);
        function("sprintf", FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_INT, ADDRESS, JAVA_DOUBLE),
                Linker.Option.firstVariadicArg(2)).invoke(out, ARENA.allocateFrom("%d %s %.2f"), 7, ARENA.allocateFrom("x"), 2.5);
        Probe.show("variadic", () -> out.getString(0));
        MemorySegment state = ARENA.allocate(Linker.Option.captureStateLayout());
        Probe.show("errno", () -> function("chdir", FunctionDescriptor.of(JAVA_INT, ADDRESS), Linker.Option.captureCallState("errno"))
                .invoke(state, ARENA.allocateFrom("")) + " " + state.get(JAVA_INT, 0));
        byte[] array = new byte[3];
        function("memset", FunctionDescriptor.of(ADDRESS, ADDRESS, JAVA_INT, JAVA_LONG), Linker.Option.critical(true))
                .invoke(MemorySegment.ofArray(array), 9, 2);
        Probe.show("critical", () -> Arrays.toString(array));
    }
}
