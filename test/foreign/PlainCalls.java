// A call with only numbers and addresses takes no boxes. Each kind of value still arrives whole.
// CHECK: floating point: 12.0 2.5 7.0
// CHECK: variadic: 42 -7 1.5 x

import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.MethodHandle;

public class PlainCalls extends Linking {
    static MethodHandle giving(MemoryLayout result) {
        return function("labs", FunctionDescriptor.of(result, JAVA_LONG));
    }

    public static void main(String[] args) throws Throwable {
        Linker linker = Linker.nativeLinker();
        SymbolLookup libc = linker.defaultLookup();
        double scaled = (double)linker.downcallHandle(libc.findOrThrow("ldexp"),
                FunctionDescriptor.of(JAVA_DOUBLE, JAVA_DOUBLE, JAVA_INT)).invokeExact(1.5, 3);
        float larger = (float)linker.downcallHandle(libc.findOrThrow("fmaxf"),
                FunctionDescriptor.of(JAVA_FLOAT, JAVA_FLOAT, JAVA_FLOAT)).invokeExact(-3f, 2.5f);
        double fused = (double)linker.downcallHandle(libc.findOrThrow("fma"),
                FunctionDescriptor.of(JAVA_DOUBLE, JAVA_DOUBLE, JAVA_DOUBLE, JAVA_DOUBLE)).invoke(2.0, 3.0, 1.0);
        System.out.println("floating point: " + scaled + " " + larger + " " + fused);

        long wide = 0x1_8000_8080L;
        System.out.println("narrow: " + (byte)giving(JAVA_BYTE).invokeExact(wide) + " "
                + (short)giving(JAVA_SHORT).invokeExact(wide) + " " + +(char)giving(JAVA_CHAR).invokeExact(wide) + " "
                + (int)giving(JAVA_INT).invokeExact(wide) + " " + (long)giving(JAVA_LONG).invokeExact(-wide) + " "
                + (boolean)giving(JAVA_BOOLEAN).invokeExact(256L) + " " + (boolean)giving(JAVA_BOOLEAN).invokeExact(1L));

        MemorySegment out = ARENA.allocate(50);
        MethodHandle print = linker.downcallHandle(libc.findOrThrow("sprintf"),
                FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_INT, JAVA_LONG, JAVA_DOUBLE, ADDRESS),
                Linker.Option.firstVariadicArg(2));
        int length = (int)print.invokeExact(out, ARENA.allocateFrom("%d %ld %.1f %s"), 42, -7L, 1.5, ARENA.allocateFrom("x"));
        System.out.println("variadic: " + out.getString(0) + " " + length);

        MethodHandle find = function("strchr", FunctionDescriptor.of(ADDRESS.withTargetLayout(JAVA_BYTE), ADDRESS, JAVA_INT));
        MemorySegment found = (MemorySegment)find.invokeExact(out, (int)'-');
        System.out.println("address: " + (found.address() - out.address()) + " " + found.byteSize());
        Probe.showBriefly("null", () -> (MemorySegment)find.invokeExact((MemorySegment)null, 0));
        Probe.showBriefly("heap", () -> (MemorySegment)find.invokeExact(MemorySegment.ofArray(new byte[1]), 0));

        // The first arena is let go again when the second is refused.
        Arena open = Arena.ofConfined(), closed = Arena.ofConfined();
        MemorySegment first = open.allocate(1), second = closed.allocate(1);
        closed.close();
        MethodHandle compare = function("strcmp", FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS));
        Probe.showBriefly("closed", () -> (int)compare.invokeExact(first, second));
        open.close();
    }
}
