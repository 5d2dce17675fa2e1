package jaot.resources;

import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.posix.ZStream;

/**
 * Unpacks data that the compiler embedded. Inflater would start the cleaner thread.
 * docs/internals/embedded-data.md gives the formats.
 */
public final class Deflated extends PackedReader {
    /** compiler/embed/Deflate.cpp has this too. */
    private static final int DICTIONARY_SIZE = 32000;

    private Deflated(byte[] packed, int position) {
        super(packed, position);
    }

    /** Undoes {@link JdkData#compress}. */
    public static byte[] unpack(byte[] block) {
        return new Deflated(block, 0).readBlock(null);
    }

    /** Unpacks one block of a series. */
    public static byte[] unpack(byte[] series, int index) {
        int offset = 0;
        for (int i = 0; i < Integer.BYTES; i++) {
            offset |= (series[index * Integer.BYTES + i] & 0xFF) << Byte.SIZE * i;
        }
        Deflated in = new Deflated(series, offset);
        int base = in.readNumber() - 1;
        return in.readBlock(base < 0 ? null : unpack(series, base));
    }

    private byte[] readBlock(byte[] base) {
        byte[] unpacked = new byte[readNumber()];
        int dictionarySize = base == null ? 0 : Math.min(base.length, DICTIONARY_SIZE);
        int status = inflate(unpacked, unpacked.length, Loan.of(bytes, position), bytes.length - position,
                Loan.of(base), dictionarySize);
        if (status == ZStream.MEM_ERROR) {
            throw new OutOfMemoryError();
        }
        if (status != ZStream.STREAM_END) {
            throw new InternalError("the data embedded in this executable is corrupt");
        }
        return unpacked;
    }

    @CFunction("jaot_zstream_inflate_whole")
    private static native int inflate(byte[] output, int outputLength, long input, int inputLength,
            long dictionary, int dictionaryLength);
}
