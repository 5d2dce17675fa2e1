package jaot.posix;

import jaot.annotation.CFunction;
import java.io.UncheckedIOException;
import java.util.Random;

/** Numbers that no other process can predict. */
@SuppressWarnings("serial")
public final class KernelRandom extends Random {
    /** The seed is not used. */
    public KernelRandom() {
        super(0);
    }

    @Override
    protected int next(int bits) {
        int[] word = new int[1];
        long count;
        do {
            count = getrandom(word, Integer.BYTES, 0);
        } while (Errno.interrupted(count));
        if (count == -1) {
            throw new UncheckedIOException(Errno.toException());
        }
        return word[0] >>> (Integer.SIZE - bits);
    }

    @CFunction("getrandom") private static native long getrandom(int[] buffer, long length, int flags);
}
