package jaot.intrinsics;

import jaot.annotation.CFunction;

/** AES and its modes. The JDK's own code serves other ciphers, and processors without the instructions. */
public final class Ciphers {
    public static final int BLOCK = 16;

    private Ciphers() {}

    @CFunction("jaot_aes_block")
    public static native boolean tryBlock(int[] key, int keyLength, int decrypts, long in, long out);

    @CFunction("jaot_aes_cbc")
    public static native boolean tryChained(
            int[] key, int keyLength, int decrypts, byte[] chain, long in, long out, int size);

    @CFunction("jaot_aes_ctr")
    public static native boolean tryCounted(
            int[] key, int keyLength, byte[] counter, long in, long out, int size);

    @CFunction("jaot_ghash")
    public static native boolean tryHash(long[] state, long[] key, long in, int blocks);
}
