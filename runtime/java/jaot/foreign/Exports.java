package jaot.foreign;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jaot.objects.ArrayClasses;
import jaot.posix.Memory;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import jdk.internal.misc.Unsafe;

/** Converts the values of an exported function, for the stubs of compiler/jdk/Exports.cpp. */
final class Exports {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    private static final byte[] NO_ROOM =
            "java.lang.VirtualMachineError\n\0".getBytes(StandardCharsets.UTF_8);

    private Exports() {}

    static String stringAt(long address) {
        return address == 0 ? null : new String(Memory.stringAt(address), StandardCharsets.UTF_8);
    }

    static int checkLength(long length) {
        if (length < 0 || length > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "no Java array has the length " + Long.toUnsignedString(length));
        }
        return (int)length;
    }

    /** Gives the array, or null for NULL. */
    static Object copyIn(Object array, long address) {
        if (address == 0) {
            return null;
        }
        UNSAFE.copyMemory(null, address, array, Layout.ARRAY_ELEMENTS, bytesIn(array));
        return array;
    }

    /** Writes only if Java has changed the array, since C may have passed read-only memory. */
    static void copyBack(Object array, long address) {
        if (array != null && memcmp(Loan.of(array), address, bytesIn(array)) != 0) {
            UNSAFE.copyMemory(array, Layout.ARRAY_ELEMENTS, null, address, bytesIn(array));
        }
    }

    static long giveString(String text) {
        return text == null ? 0 : giveArray(toC(text), 0);
    }

    /** Gives a copy from malloc, and stores the length unless its address is NULL. */
    static long giveArray(Object array, long lengthAddress) {
        if (lengthAddress != 0) {
            UNSAFE.putLong(lengthAddress, array == null ? 0 : Array.getLength(array));
        }
        if (array == null) {
            return 0;
        }
        long copy = UNSAFE.allocateMemory(Math.max(bytesIn(array), 1));
        UNSAFE.copyMemory(array, Layout.ARRAY_ELEMENTS, null, copy, bytesIn(array));
        return copy;
    }

    @NoStackCheck
    static long fail(Throwable thrown) {
        byte[] text;
        try {
            StringWriter trace = new StringWriter();
            thrown.printStackTrace(new PrintWriter(trace));
            text = toC(trace.toString());
        } catch (Throwable noRoom) {
            text = NO_ROOM;
        }
        report(Intrinsics.threadBlock(), text);
        return 0;
    }

    private static byte[] toC(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return Arrays.copyOf(bytes, bytes.length + 1);
    }

    private static long bytesIn(Object array) {
        return (long)Array.getLength(array) * ArrayClasses.elementSize(array.getClass().getComponentType());
    }

    @CFunction("memcmp") private static native int memcmp(long a, long b, long size);

    @CFunction("jaot_blocked_export_failed") private static native void report(long thread, byte[] trace);
}
