package jaot.posix;

import jaot.annotation.CFunction;

/**
 * The streams of zlib. One lives in C memory, so the arrays that it points into must be on loan while it
 * runs.
 */
public final class ZStream {
    public static final int OK = 0;
    public static final int STREAM_END = 1;
    public static final int NEED_DICT = 2;
    public static final int STREAM_ERROR = -2;
    public static final int DATA_ERROR = -3;
    public static final int MEM_ERROR = -4;
    public static final int BUF_ERROR = -5;

    public static final int SYNC_FLUSH = 2;

    private ZStream() {}

    public static long allocate() {
        long stream = Libc.calloc(1, size());
        if (stream == 0) {
            throw new OutOfMemoryError();
        }
        return stream;
    }

    /** Returns a stream that was just started, or frees it and throws if that failed. */
    public static long checkStarted(long stream, int status) {
        if (status == OK) {
            return stream;
        }
        Libc.free(stream);
        switch (status) {
        case MEM_ERROR -> throw new OutOfMemoryError();
        case STREAM_ERROR -> throw new IllegalArgumentException();
        default -> throw new InternalError("unknown error initializing zlib library");
        }
    }

    /** The result of a step, as Inflater and Deflater unpack it. Each has its own use for the last bit. */
    public static long packProgress(
            long stream, int inputLength, int outputLength, boolean finished, boolean lastBit) {
        long consumed = inputLength - inputLeft(stream);
        long produced = outputLength - outputLeft(stream);
        return consumed | produced << 31 | (finished ? 1L << 62 : 0) | (lastBit ? 1L << 63 : 0);
    }

    /** Why the last call failed, or null. */
    public static String message(long stream) {
        return PlatformText.fromC(messageAddress(stream));
    }

    @CFunction("jaot_zstream_size") private static native long size();

    @CFunction("jaot_zstream_message") private static native long messageAddress(long stream);

    @CFunction("jaot_zstream_set_buffers")
    public static native void setBuffers(
            long stream, long input, int inputLength, long output, int outputLength);

    @CFunction("jaot_zstream_input_left") public static native int inputLeft(long stream);

    @CFunction("jaot_zstream_output_left") public static native int outputLeft(long stream);

    @CFunction("jaot_zstream_checksum") public static native int checksum(long stream);

    @CFunction("jaot_zstream_start_inflating") public static native int startInflating(long stream, int raw);

    @CFunction("inflate") public static native int inflate(long stream, int flush);

    @CFunction("inflateSetDictionary")
    public static native int inflateSetDictionary(long stream, long dictionary, int length);

    @CFunction("inflateReset") public static native int inflateReset(long stream);

    @CFunction("inflateEnd") public static native int inflateEnd(long stream);

    @CFunction("jaot_zstream_start_deflating")
    public static native int startDeflating(long stream, int level, int strategy, int raw);

    @CFunction("deflate") public static native int deflate(long stream, int flush);

    @CFunction("deflateParams") public static native int deflateParams(long stream, int level, int strategy);

    @CFunction("deflateSetDictionary")
    public static native int deflateSetDictionary(long stream, long dictionary, int length);

    @CFunction("deflateReset") public static native int deflateReset(long stream);

    @CFunction("deflateEnd") public static native int deflateEnd(long stream);
}
