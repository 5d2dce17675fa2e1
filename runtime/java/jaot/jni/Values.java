package jaot.jni;

import jaot.annotation.CFunction;
import jaot.reflect.NativeMember;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;

/** Moves arguments, results and fields between Java and C, where each value is the low bits of a word. */
final class Values {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private Values() {}

    /** `source` is an array of jvalue, or else a va_list. */
    static Object[] arguments(Env env, NativeMember method, long source, boolean isArray) {
        String kinds = method.kinds;
        Object[] arguments = new Object[kinds.length()];
        for (int i = 0; i < arguments.length; i++) {
            char kind = kinds.charAt(i);
            arguments[i] = box(env, kind, isArray ? UNSAFE.getLong(source + 8L * i) : next(source, kind));
        }
        return arguments;
    }

    private static long next(long list, char kind) {
        return switch (kind) {
            case 'F' -> Float.floatToRawIntBits((float)nextDouble(list));
            case 'D' -> Double.doubleToRawLongBits(nextDouble(list));
            default -> nextInteger(list);
        };
    }

    private static Object box(Env env, char kind, long bits) {
        return switch (kind) {
            case 'Z' -> Boolean.valueOf((byte)bits != 0);
            case 'B' -> Byte.valueOf((byte)bits);
            case 'C' -> Character.valueOf((char)bits);
            case 'S' -> Short.valueOf((short)bits);
            case 'I' -> Integer.valueOf((int)bits);
            case 'J' -> Long.valueOf(bits);
            case 'F' -> Float.valueOf(Float.intBitsToFloat((int)bits));
            case 'D' -> Double.valueOf(Double.longBitsToDouble(bits));
            default -> env.get(bits);
        };
    }

    /** For the box of a primitive. Anything else gives 0. */
    static long unbox(Object box) {
        if (box instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        if (box instanceof Character character) {
            return character;
        }
        if (box instanceof Float number) {
            return Float.floatToRawIntBits(number);
        }
        if (box instanceof Double number) {
            return Double.doubleToRawLongBits(number);
        }
        return box instanceof Number number ? number.longValue() : 0;
    }

    static long getField(Env env, long object, NativeMember field) {
        Object holder = field.holder(env.get(object));
        long offset = field.offset();
        return switch (field.kinds.charAt(0)) {
            case 'Z', 'B' -> UNSAFE.getByteVolatile(holder, offset);
            case 'C' -> UNSAFE.getCharVolatile(holder, offset);
            case 'S' -> UNSAFE.getShortVolatile(holder, offset);
            case 'I', 'F' -> UNSAFE.getIntVolatile(holder, offset);
            case 'J', 'D' -> UNSAFE.getLongVolatile(holder, offset);
            default -> env.add(UNSAFE.getReferenceVolatile(holder, offset));
        };
    }

    static void setField(Env env, long object, NativeMember field, long bits) {
        Object holder = field.holder(env.get(object));
        long offset = field.offset();
        switch (field.kinds.charAt(0)) {
        case 'Z' -> UNSAFE.putByteRelease(holder, offset, (byte)(bits & 1));
        case 'B' -> UNSAFE.putByteRelease(holder, offset, (byte)bits);
        case 'C', 'S' -> UNSAFE.putShortRelease(holder, offset, (short)bits);
        case 'I', 'F' -> UNSAFE.putIntRelease(holder, offset, (int)bits);
        case 'J', 'D' -> UNSAFE.putLongRelease(holder, offset, bits);
        default -> UNSAFE.putReferenceRelease(holder, offset, env.get(bits));
        }
        if (field.has(Modifier.VOLATILE)) {
            UNSAFE.fullFence();
        }
    }

    @CFunction("jaot_jni_next_integer") private static native long nextInteger(long list);

    @CFunction("jaot_jni_next_double") private static native double nextDouble(long list);
}
