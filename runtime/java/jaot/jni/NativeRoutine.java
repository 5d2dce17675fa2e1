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
    /** Those that the two functions below pass. The first ones go in registers. */
    private static final int WORDS = 24;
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
        if (kinds.length() - 1 > WORDS) {
            throw new UnsatisfiedLinkError("jaot cannot call " + description + ", which has more than "
                                           + (WORDS - 2)
                                           + " parameters and was not compiled; build it with --keep "
                                           + method.owner.type.getName());
        }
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
        long passed = Slots.push(count + Layout.FLOAT_REGISTERS + WORDS);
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
            long bits = callAimed(area, result == 'F' || result == 'D');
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

    private static long callAimed(long area, boolean isFloating) {
        return isFloating
                ? Double.doubleToRawLongBits(callFloating(real(area, 0), real(area, 1), real(area, 2),
                          real(area, 3), real(area, 4), real(area, 5), real(area, 6), real(area, 7),
                          word(area, 0), word(area, 1), word(area, 2), word(area, 3), word(area, 4),
                          word(area, 5), word(area, 6), word(area, 7), word(area, 8), word(area, 9),
                          word(area, 10), word(area, 11), word(area, 12), word(area, 13), word(area, 14),
                          word(area, 15), word(area, 16), word(area, 17), word(area, 18), word(area, 19),
                          word(area, 20), word(area, 21), word(area, 22), word(area, 23)))
                : callWord(real(area, 0), real(area, 1), real(area, 2), real(area, 3), real(area, 4),
                          real(area, 5), real(area, 6), real(area, 7), word(area, 0), word(area, 1),
                          word(area, 2), word(area, 3), word(area, 4), word(area, 5), word(area, 6),
                          word(area, 7), word(area, 8), word(area, 9), word(area, 10), word(area, 11),
                          word(area, 12), word(area, 13), word(area, 14), word(area, 15), word(area, 16),
                          word(area, 17), word(area, 18), word(area, 19), word(area, 20), word(area, 21),
                          word(area, 22), word(area, 23));
    }

    private static double real(long area, int position) {
        return Raw.getDouble(area + (long)position * Slots.SIZE);
    }

    private static long word(long area, int position) {
        return Values.argument(area, Layout.FLOAT_REGISTERS + position);
    }

    @CFunction("jaot_jni_call")
    private static native long callWord(double f0, double f1, double f2, double f3, double f4, double f5,
            double f6, double f7, long w0, long w1, long w2, long w3, long w4, long w5, long w6, long w7,
            long w8, long w9, long w10, long w11, long w12, long w13, long w14, long w15, long w16, long w17,
            long w18, long w19, long w20, long w21, long w22, long w23);

    @CFunction("jaot_jni_call")
    private static native double callFloating(double f0, double f1, double f2, double f3, double f4,
            double f5, double f6, double f7, long w0, long w1, long w2, long w3, long w4, long w5, long w6,
            long w7, long w8, long w9, long w10, long w11, long w12, long w13, long w14, long w15, long w16,
            long w17, long w18, long w19, long w20, long w21, long w22, long w23);
}
