package jaot.resources;

import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.posix.ZStream;

/** Unpacks data that the compiler embedded. Inflater would start the cleaner thread. */
public final class Zlib {
    private Zlib() {}

    /** Unpacks a whole stream in the zlib format, which must give exactly {@code size} bytes. */
    public static byte[] inflate(byte[] packed, int offset, int length, int size) {
        if (offset < 0 || length < 0 || length > packed.length - offset) {
            throw new IndexOutOfBoundsException();
        }
        byte[] unpacked = new byte[size];
        long[] unpackedSize = {size};
        int status = uncompress(unpacked, unpackedSize, Loan.of(packed, offset), length);
        if (status == ZStream.MEM_ERROR) {
            throw new OutOfMemoryError();
        }
        if (status != ZStream.OK || unpackedSize[0] != size) {
            throw new InternalError("the data embedded in this executable is corrupt");
        }
        return unpacked;
    }

    @CFunction("uncompress")
    private static native int uncompress(byte[] output, long[] outputLength, long input, long inputLength);
}
