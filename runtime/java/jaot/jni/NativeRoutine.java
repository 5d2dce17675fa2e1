package jaot.jni;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.CFunction;
import jaot.boot.Target;
import jaot.interpreter.CompiledCalls;
import jaot.interpreter.Routine;
import jaot.interpreter.Slots;
import jaot.interpreter.Values;
import jaot.link.LinkedMethod;
import java.lang.reflect.Modifier;

/**
 * Calls the C function of a native method whose class is not in the image. It does what the bodies do that
 * compiler/jdk/NativeMethods.cpp gives the others.
 */
public final class NativeRoutine implements Routine {
    private static final int WORD_REGISTERS = Target.IS_AARCH64 ? 8 : 6;

    private final LinkedMethod method;
    private final Binding binding;
    private final String description;
    /** Of the C function: the JNIEnv, the receiver or the class, the arguments, and the result. */
    private final String kinds;

    public NativeRoutine(LinkedMethod method) {
        this.method = method;
        binding = Binding.of(method.owner.type, method.name, method.descriptor);
        description = method.quoted();
        kinds = (method.isStatic() ? "JL" : "J") + method.kinds();
    }

    @Override
    public long call(long arguments) throws Throwable {
        Object self = method.isStatic() ? method.owner.type : Values.reference(arguments, 0);
        ThreadPatch thread = ThreadPatch.current();
        Class<?> outer = thread.nativeCaller;
        thread.nativeCaller = method.owner.type;
        try {
            if (!method.is(Modifier.SYNCHRONIZED)) {
                return callOn(self, arguments);
            }
            synchronized (self) {
                return callOn(self, arguments);
            }
        } finally {
            thread.nativeCaller = outer;
        }
    }

    private long callOn(Object self, long arguments) throws Throwable {
        long function = binding.function(description);
        int count = kinds.length() - 1;
        int skipped = method.isStatic() ? 2 : 1;
        long slotsMark = Slots.top();
        boolean isWidest = count > Layout.WIDE_WORDS;
        long passed = Slots.push(
                count + Layout.FLOAT_REGISTERS + (isWidest ? Layout.WIDEST_WORDS : Layout.WIDE_WORDS));
        try {
            Env env = Env.current();
            long mark = env.enter(count);
            for (int i = 1; i < count; i++) {
                long bits = i == 1 ? Intrinsics.addressOf(self) : Values.argument(arguments, i - skipped);
                Raw.putLong(passed + (long)i * Slots.SIZE,
                        kinds.charAt(i) == 'L' ? env.pass(Intrinsics.objectAt(bits)) : bits);
            }
            Raw.putLong(passed, Env.aim(function));
            long area = passed + (long)count * Slots.SIZE;
            CompiledCalls.spread(kinds, passed, area, WORD_REGISTERS);
            char result = kinds.charAt(count);
            boolean isFloating = result == 'F' || result == 'D';
            long bits = isWidest     ? callWidest(area, isFloating)
                        : isFloating ? Double.doubleToRawLongBits(callWideFloating(area))
                                     : callWide(area);
            if (result == 'L') {
                return Intrinsics.addressOf(checked(env.leaveWith(bits, mark)));
            }
            env.leave(mark);
            // Any jboolean but zero is true. C leaves the rest of a narrow result undefined.
            return result == 'Z' ? (byte)bits != 0 ? 1 : 0
            : result == 'B'      ? (byte)bits
            : result == 'C'      ? (char)bits
            : result == 'S'      ? (short)bits
                                 : bits;
        } finally {
            Slots.popTo(slotsMark);
        }
    }

    private Object checked(Object result) {
        String type = method.descriptor.substring(method.descriptor.lastIndexOf(')') + 1);
        return result == null ? null : method.owner.loadDescriptor(type).cast(result);
    }

    // These are intrinsics, which spread an area as Raw.callWide and Raw.callWidest do, and call `callAimed`.

    private static native long callWide(long area);

    private static native double callWideFloating(long area);

    private static native long callWidest(long area);

    private static native double callWidestFloating(long area);

    @CFunction("jaot_jni_call") private static native long callAimed();

    @CFunction("jaot_jni_call") private static native double callAimedFloating();

    /** Apart, since its frame takes kilobytes. */
    @jdk.internal.vm.annotation.DontInline
    private static long callWidest(long area, boolean isFloating) {
        return isFloating ? Double.doubleToRawLongBits(callWidestFloating(area)) : callWidest(area);
    }
}
