// What C has buffered for standard output is written when the program ends.
// CHECK: C's buffer is flushed at the end

import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.FunctionDescriptor;

public class FlushedStreams extends Linking {
    public static void main(String[] args) throws Throwable {
        function("puts", FunctionDescriptor.of(JAVA_INT, ADDRESS)).invoke(ARENA.allocateFrom("C's buffer is flushed at the end"));
    }
}
