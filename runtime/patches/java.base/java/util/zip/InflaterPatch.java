package java.util.zip;

import jaot.abi.Loan;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Libc;
import jaot.posix.ZStream;

@Patch(Inflater.class)
final class InflaterPatch {
    @Alias int inputConsumed;
    @Alias int outputConsumed;

    @Replace
    static long init(boolean raw) {
        long stream = ZStream.allocate();
        return ZStream.checkStarted(stream, ZStream.startInflating(stream, raw ? 1 : 0));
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
        switch (ZStream.inflateSetDictionary(stream, dictionary, length)) {
        case ZStream.OK -> {
        }
        case ZStream.STREAM_ERROR, ZStream.DATA_ERROR ->
            throw new IllegalArgumentException(ZStream.message(stream));
        default -> throw new InternalError(ZStream.message(stream));
        }
    }

    @Replace
    long inflateBytesBytes(long stream, byte[] input, int inputOffset, int inputLength, byte[] output,
            int outputOffset, int outputLength) throws DataFormatException {
        return step(stream, Loan.of(input, inputOffset), inputLength, Loan.of(output, outputOffset),
                outputLength);
    }

    @Replace
    long inflateBytesBuffer(long stream, byte[] input, int inputOffset, int inputLength, long output,
            int outputLength) throws DataFormatException {
        return step(stream, Loan.of(input, inputOffset), inputLength, output, outputLength);
    }

    @Replace
    long inflateBufferBytes(long stream, long input, int inputLength, byte[] output, int outputOffset,
            int outputLength) throws DataFormatException {
        return step(stream, input, inputLength, Loan.of(output, outputOffset), outputLength);
    }

    @Replace
    long inflateBufferBuffer(long stream, long input, int inputLength, long output, int outputLength)
            throws DataFormatException {
        return step(stream, input, inputLength, output, outputLength);
    }

    private long step(long stream, long input, int inputLength, long output, int outputLength)
            throws DataFormatException {
        ZStream.setBuffers(stream, input, inputLength, output, outputLength);
        int status = ZStream.inflate(stream, ZStream.SYNC_FLUSH);
        switch (status) {
        case ZStream.OK, ZStream.STREAM_END, ZStream.NEED_DICT, ZStream.BUF_ERROR -> {
        }
        case ZStream.DATA_ERROR -> {
            inputConsumed = inputLength - ZStream.inputLeft(stream);
            outputConsumed = outputLength - ZStream.outputLeft(stream);
            throw new DataFormatException(ZStream.message(stream));
        }
        case ZStream.MEM_ERROR -> throw new OutOfMemoryError();
        default -> throw new InternalError(ZStream.message(stream));
        }
        return ZStream.packProgress(
                stream, inputLength, outputLength, status == ZStream.STREAM_END, status == ZStream.NEED_DICT);
    }

    @Replace
    static int getAdler(long stream) {
        return ZStream.checksum(stream);
    }

    @Replace
    static void reset(long stream) {
        if (ZStream.inflateReset(stream) != ZStream.OK) {
            throw new InternalError();
        }
    }

    @Replace
    static void end(long stream) {
        if (ZStream.inflateEnd(stream) == ZStream.STREAM_ERROR) {
            throw new InternalError();
        }
        Libc.free(stream);
    }
}
