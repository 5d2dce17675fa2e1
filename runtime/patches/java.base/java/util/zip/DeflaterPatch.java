package java.util.zip;

import jaot.abi.Loan;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Libc;
import jaot.posix.ZStream;

@Patch(Deflater.class)
final class DeflaterPatch {
    @Replace
    static long init(int level, int strategy, boolean raw) {
        long stream = ZStream.allocate();
        return ZStream.checkStarted(stream, ZStream.startDeflating(stream, level, strategy, raw ? 1 : 0));
    }

    @Replace
    static void setDictionary(long stream, byte[] dictionary, int offset, int length) {
        useDictionary(stream, Loan.of(dictionary, offset), length);
    }

    @Replace
    static void setDictionaryBuffer(long stream, long dictionary, int length) {
        useDictionary(stream, dictionary, length);
    }

    private static void useDictionary(long stream, long dictionary, int length) {
        switch (ZStream.deflateSetDictionary(stream, dictionary, length)) {
        case ZStream.OK -> {
        }
        case ZStream.STREAM_ERROR -> throw new IllegalArgumentException();
        default -> throw new InternalError(ZStream.message(stream));
        }
    }

    @Replace
    long deflateBytesBytes(long stream, byte[] input, int inputOffset, int inputLength, byte[] output,
            int outputOffset, int outputLength, int flush, int change) {
        return step(stream, Loan.of(input, inputOffset), inputLength, Loan.of(output, outputOffset),
                outputLength, flush, change);
    }

    @Replace
    long deflateBytesBuffer(long stream, byte[] input, int inputOffset, int inputLength, long output,
            int outputLength, int flush, int change) {
        return step(stream, Loan.of(input, inputOffset), inputLength, output, outputLength, flush, change);
    }

    @Replace
    long deflateBufferBytes(long stream, long input, int inputLength, byte[] output, int outputOffset,
            int outputLength, int flush, int change) {
        return step(stream, input, inputLength, Loan.of(output, outputOffset), outputLength, flush, change);
    }

    @Replace
    long deflateBufferBuffer(
            long stream, long input, int inputLength, long output, int outputLength, int flush, int change) {
        return step(stream, input, inputLength, output, outputLength, flush, change);
    }

    /** {@code change} is zero, or {@code 1 | strategy << 1 | level << 3}. */
    private static long step(
            long stream, long input, int inputLength, long output, int outputLength, int flush, int change) {
        ZStream.setBuffers(stream, input, inputLength, output, outputLength);
        int status = change != 0 ? ZStream.deflateParams(stream, change >> 3, change >> 1 & 3)
                                 : ZStream.deflate(stream, flush);
        if (status != ZStream.OK && status != ZStream.STREAM_END && status != ZStream.BUF_ERROR) {
            throw new InternalError(ZStream.message(stream));
        }
        // A change first flushes what the old settings produced, and waits if there was no room for that.
        boolean changeWaits = change != 0 && status == ZStream.BUF_ERROR;
        return ZStream.packProgress(
                stream, inputLength, outputLength, status == ZStream.STREAM_END, changeWaits);
    }

    @Replace
    static int getAdler(long stream) {
        return ZStream.checksum(stream);
    }

    @Replace
    static void reset(long stream) {
        if (ZStream.deflateReset(stream) != ZStream.OK) {
            throw new InternalError("deflateReset failed");
        }
    }

    @Replace
    static void end(long stream) {
        if (ZStream.deflateEnd(stream) == ZStream.STREAM_ERROR) {
            throw new InternalError("deflateEnd failed");
        }
        Libc.free(stream);
    }
}
