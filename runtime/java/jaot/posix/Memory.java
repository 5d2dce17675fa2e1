package jaot.posix;

import jaot.annotation.CFunction;
import jdk.internal.misc.Unsafe;

/** Moves data between Java arrays and C. */
public final class Memory {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private Memory() {}

    public static int getInt(long address) {
        return UNSAFE.getInt(null, address);
    }

    public static int getIntVolatile(long address) {
        return UNSAFE.getIntVolatile(null, address);
    }

    public static void putInt(long address, int value) {
        UNSAFE.putInt(null, address, value);
    }

    /** The address that the abi::Relative at this address stands for, or zero for null. */
    public static long followRelative(long address) {
        int distance = getInt(address);
        return distance == 0 ? 0 : address + distance;
    }

    /** An element of a C array of pointers. */
    public static long pointerAt(long array, int index) {
        return UNSAFE.getLong(null, array + (long)index * Long.BYTES);
    }

    /** Copies a C string, without its terminator. */
    public static byte[] stringAt(long address) {
        return bytesAt(address, (int)strlen(address));
    }

    public static byte[] bytesAt(long address, int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = UNSAFE.getByte(null, address + i);
        }
        return bytes;
    }

    @CFunction("strlen") private static native long strlen(long string);
}
