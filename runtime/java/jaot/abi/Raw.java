package jaot.abi;

/**
 * Memory and code by their addresses, for the interpreter. The compiler expands each method in place, even
 * in a build that inlines nothing.
 */
public final class Raw {
    private Raw() {}

    public static native int getByte(long address);

    public static native int getChar(long address);

    public static native int getShort(long address);

    public static native int getInt(long address);

    public static native long getLong(long address);

    public static native float getFloat(long address);

    public static native double getDouble(long address);

    public static native void putByte(long address, int value);

    public static native void putShort(long address, int value);

    public static native void putInt(long address, int value);

    public static native void putLong(long address, long value);

    /** For a word of an object that may be a reference. It has the write barrier. */
    public static native void putReference(long address, long value);

    public static native void putDouble(long address, double value);

    /** An acquiring load. */
    public static native long getLongOrdered(long address);

    /** A releasing store. */
    public static native void putLongOrdered(long address, long value);

    /** Passes Layout.NARROW_WORDS words from the address, each in a register. */
    public static native long callNarrow(long code, long arguments);

    // These pass Layout.FLOAT_REGISTERS doubles from the address, and then Layout.WIDE_WORDS or WIDEST_WORDS
    // words. The first words go in registers, and the others on the stack.

    public static native long callWide(long code, long arguments);

    public static native double callWideFloating(long code, long arguments);

    public static native long callWidest(long code, long arguments);

    public static native double callWidestFloating(long code, long arguments);

    /**
     * The address of the first argument that this method's caller has put on the stack. It is good until a
     * call that can block, since the frames of a virtual thread move.
     */
    public static native long stackArguments();
}
