package jaot.interpreter;

import jaot.abi.Intrinsics;
import jaot.abi.Raw;
import jaot.annotation.RunsOften;

/**
 * Converts between the bits of a slot and objects. A reference is its address, which keeps it alive in a slot
 * and on the stack. An int, anything narrower and a float are in the lower half, and the upper one means
 * nothing.
 */
public final class Values {
    private Values() {}

    /** Void gives null. */
    @RunsOften
    public static Object box(char kind, long bits) {
        return switch (kind) {
            case 'L' -> Intrinsics.objectAt(bits);
            case 'I' -> Integer.valueOf((int)bits);
            case 'J' -> Long.valueOf(bits);
            case 'Z' -> Boolean.valueOf((int)bits != 0);
            case 'B' -> Byte.valueOf((byte)bits);
            case 'C' -> Character.valueOf((char)bits);
            case 'S' -> Short.valueOf((short)bits);
            case 'F' -> Float.valueOf(Float.intBitsToFloat((int)bits));
            case 'D' -> Double.valueOf(Double.longBitsToDouble(bits));
            default -> null;
        };
    }

    /** A primitive must be in the box of exactly its type. */
    @RunsOften
    public static long unbox(char kind, Object value) {
        return switch (kind) {
            case 'L' -> Intrinsics.addressOf(value);
            case 'I' -> (Integer) value;
            case 'J' -> (Long) value;
            case 'Z' -> (Boolean) value ? 1 : 0;
            case 'B' -> (Byte) value;
            case 'C' -> (Character) value;
            case 'S' -> (Short) value;
            case 'F' -> Float.floatToRawIntBits((Float)value);
            case 'D' -> Double.doubleToRawLongBits((Double)value);
            default -> 0;
        };
    }

    /** Takes the kinds of a routine's arguments and result. The first `skipped` arguments are left out. */
    @RunsOften
    public static Object[] boxAll(String kinds, long arguments, int skipped) {
        Object[] boxed = new Object[kinds.length() - 1 - skipped];
        for (int i = 0; i < boxed.length; i++) {
            boxed[i] = box(kinds.charAt(skipped + i), argument(arguments, skipped + i));
        }
        return boxed;
    }

    /** The reverse of boxAll. The receiver, unless it is null, goes before the arguments. */
    @RunsOften
    public static Object callBoxed(Routine routine, String kinds, Object receiver, Object[] arguments) {
        int count = kinds.length() - 1;
        int first = receiver == null ? 0 : 1;
        long mark = Slots.top();
        long slots = Slots.push(count);
        try {
            if (first != 0) {
                Raw.putLong(slots, Intrinsics.addressOf(receiver));
            }
            for (int i = first; i < count; i++) {
                Raw.putLong(slots + (long)i * Slots.SIZE, unbox(kinds.charAt(i), arguments[i - first]));
            }
            return box(kinds.charAt(count), routine.call(slots));
        } catch (Throwable thrown) {
            throw Values.<RuntimeException>rethrow(thrown);
        } finally {
            Slots.popTo(mark);
        }
    }

    public static long argument(long arguments, int position) {
        return Raw.getLong(arguments + (long)position * Slots.SIZE);
    }

    public static Object reference(long arguments, int position) {
        return Intrinsics.objectAt(argument(arguments, position));
    }

    /** Throws a checked exception from where javac would not allow it, as a JVM does. */
    @SuppressWarnings("unchecked")
    public static <T extends Throwable> T rethrow(Throwable thrown) throws T {
        throw (T)thrown;
    }
}
