package jaot.jni;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.objects.ArrayClasses;
import java.lang.reflect.Array;
import jdk.internal.misc.Unsafe;

/** JNI's functions on arrays of primitive types. */
final class PrimitiveArrays {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    // The modes of Release<Type>ArrayElements.
    private static final int COMMIT = 1;
    private static final int ABORT = 2;

    private PrimitiveArrays() {}

    /** Types are numbered in the order of the function table. */
    static Object create(int type, int length) {
        return switch (type) {
            case 0 -> new boolean[length];
            case 1 -> new byte[length];
            case 2 -> new char[length];
            case 3 -> new short[length];
            case 4 -> new int[length];
            case 5 -> new long[length];
            case 6 -> new float[length];
            default -> new double[length];
        };
    }

    /** Arrays never move, so a critical section needs no more than this. */
    static long elementsInPlace(Object array) {
        return Intrinsics.addressOf(array) + Layout.ARRAY_ELEMENTS;
    }

    /** Libraries count on HotSpot's copy, which they may scribble on and then discard. */
    static long copyElements(Object array) {
        int length = Array.getLength(array);
        long copy = UNSAFE.allocateMemory(Math.max(1, length * elementSize(array)));
        getRegion(array, 0, length, copy);
        return copy;
    }

    static void releaseElements(Object array, long copy, int mode) {
        if (mode != ABORT) {
            setRegion(array, 0, Array.getLength(array), copy);
        }
        if (mode != COMMIT) {
            UNSAFE.freeMemory(copy);
        }
    }

    static void getRegion(Object array, int start, int length, long to) {
        UNSAFE.copyMemory(array, offsetOfRegion(array, start, length), null, to, length * elementSize(array));
    }

    static void setRegion(Object array, int start, int length, long from) {
        UNSAFE.copyMemory(
                null, from, array, offsetOfRegion(array, start, length), length * elementSize(array));
    }

    private static long offsetOfRegion(Object array, int start, int length) {
        int arrayLength = Array.getLength(array);
        if (length < 0) {
            throw new ArrayIndexOutOfBoundsException("Length " + length + " is negative");
        }
        if (start < 0 || start > arrayLength - length) {
            throw new ArrayIndexOutOfBoundsException("Array region " + start + ".." + ((long)start + length)
                                                     + " out of bounds for length " + arrayLength);
        }
        return Layout.ARRAY_ELEMENTS + start * elementSize(array);
    }

    private static long elementSize(Object array) {
        return ArrayClasses.elementSize(array.getClass().getComponentType());
    }
}
