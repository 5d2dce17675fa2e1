package jaot.link;

import jaot.abi.Raw;
import jaot.annotation.CFunction;
import jaot.text.ModifiedUtf8;

/**
 * Zeroed memory that an abi::ImageAddress can reach. It lasts as long as the class whose record is `owner`.
 */
public final class Arena {
    /** In place of an owner. */
    static final long FOR_GOOD = 0;

    private Arena() {}

    public static long allocate(long owner, long size) {
        return checked(allocateFor(owner, size));
    }

    /** Puts the text there, in modified UTF-8 that ends in a NUL. */
    public static long allocateText(long owner, String text) {
        byte[] bytes = ModifiedUtf8.encode(text);
        int size = 0;
        while (bytes[size] != 0) {
            size++;
        }
        long address = allocate(owner, size + 1);
        for (int i = 0; i < size; i++) {
            Raw.putByte(address + i, bytes[i]);
        }
        return address;
    }

    /** The word before the record is for its unnumbered interfaces. */
    static long allocateRecord(long size, boolean canBeUnloaded) {
        return canBeUnloaded ? checked(allocateUnloadableRecord(size))
                             : allocate(FOR_GOOD, Long.BYTES + size) + Long.BYTES;
    }

    private static long checked(long address) {
        if (address == 0) {
            throw new OutOfMemoryError("Metaspace");
        }
        return address;
    }

    @CFunction("jaot_allocate_for") private static native long allocateFor(long owner, long size);

    @CFunction("jaot_allocate_unloadable_record")
    private static native long allocateUnloadableRecord(long size);
}
