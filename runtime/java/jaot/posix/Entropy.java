package jaot.posix;

import jaot.annotation.CFunction;

/** Seeds from the kernel. */
public final class Entropy {
    private Entropy() {}

    /** The kernel gives at most 256 bytes in this way. */
    public static byte[] seed(int length) {
        byte[] seed = new byte[length];
        if (getentropy(seed, length) != 0) {
            throw new InternalError("getentropy failed");
        }
        return seed;
    }

    @CFunction("getentropy") private static native int getentropy(byte[] bytes, long length);
}
