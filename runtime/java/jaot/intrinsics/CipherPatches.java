package jaot.intrinsics;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;
import static jaot.intrinsics.Ranges.checkedAddressOf;

import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

/** AES and its modes. The JDK's own code serves other ciphers, and processors without the instructions. */
final class CipherPatches {
    private static final int BLOCK = 16;

    private CipherPatches() {}

    @Patch(name = "com.sun.crypto.provider.SymmetricCipher")
    static class BlockCipher {}

    @Patch(name = "com.sun.crypto.provider.AESCrypt")
    static final class Aes {
        /** The expanded key. */
        @Alias int[] K;

        @Original("implEncryptBlock")
        private native void encryptInJava(byte[] in, int from, byte[] out, int to);

        @Replace(FASTER)
        void implEncryptBlock(byte[] in, int from, byte[] out, int to) {
            if (isBuildTime() || !tryCrypt(0, in, from, out, to)) {
                encryptInJava(in, from, out, to);
            }
        }

        @Original("implDecryptBlock")
        private native void decryptInJava(byte[] in, int from, byte[] out, int to);

        @Replace(FASTER)
        void implDecryptBlock(byte[] in, int from, byte[] out, int to) {
            if (isBuildTime() || !tryCrypt(1, in, from, out, to)) {
                decryptInJava(in, from, out, to);
            }
        }

        private boolean tryCrypt(int decrypts, byte[] in, int from, byte[] out, int to) {
            int[] key = K;
            return tryBlock(key, key.length, decrypts, checkedAddressOf(in, from, BLOCK),
                    checkedAddressOf(out, to, BLOCK));
        }
    }

    @Patch(name = "com.sun.crypto.provider.CipherBlockChaining")
    static final class Chaining {
        @Alias BlockCipher embeddedCipher;
        /** The last block of ciphertext. */
        @Alias byte[] r;

        @Original("implEncrypt")
        private native int encryptInJava(byte[] in, int from, int size, byte[] out, int to);

        @Replace(FASTER)
        int implEncrypt(byte[] in, int from, int size, byte[] out, int to) {
            return tryCrypt(0, in, from, size, out, to) ? size : encryptInJava(in, from, size, out, to);
        }

        @Original("implDecrypt")
        private native int decryptInJava(byte[] in, int from, int size, byte[] out, int to);

        @Replace(FASTER)
        int implDecrypt(byte[] in, int from, int size, byte[] out, int to) {
            return tryCrypt(1, in, from, size, out, to) ? size : decryptInJava(in, from, size, out, to);
        }

        private boolean tryCrypt(int decrypts, byte[] in, int from, int size, byte[] out, int to) {
            if (isBuildTime() || !((Object)embeddedCipher instanceof Aes aes)) {
                return false;
            }
            int[] key = aes.K;
            return tryChained(key, key.length, decrypts, r, checkedAddressOf(in, from, size),
                    checkedAddressOf(out, to, size), size);
        }
    }

    @Patch(name = "com.sun.crypto.provider.CounterMode")
    static final class Counting {
        @Alias BlockCipher embeddedCipher;
        @Alias byte[] counter;
        /** How many bytes of the last block of key stream are spent. */
        @Alias int used;

        @Original("implCrypt")
        private native int cryptInJava(byte[] in, int from, int size, byte[] out, int to);

        /** The JDK's code does the parts of blocks at both ends. */
        @Replace(FASTER)
        int implCrypt(byte[] in, int from, int size, byte[] out, int to) {
            int done = 0;
            if (!isBuildTime() && (Object)embeddedCipher instanceof Aes aes) {
                done = cryptInJava(in, from, Math.min(size, BLOCK - used), out, to);
                int whole = (size - done) & -BLOCK;
                int[] key = aes.K;
                if (tryCounted(key, key.length, counter, checkedAddressOf(in, from + done, whole),
                            checkedAddressOf(out, to + done, whole), whole)) {
                    done += whole;
                }
            }
            return done + cryptInJava(in, from + done, size - done, out, to + done);
        }
    }

    @Patch(name = "com.sun.crypto.provider.GHASH")
    static final class GaloisHash {
        @Original("processBlocks")
        private static native void hashInJava(byte[] in, int from, int blocks, long[] state, long[] key);

        @Replace(FASTER)
        static void processBlocks(byte[] in, int from, int blocks, long[] state, long[] key) {
            if (isBuildTime() || !tryHash(state, key, checkedAddressOf(in, from, blocks * BLOCK), blocks)) {
                hashInJava(in, from, blocks, state, key);
            }
        }
    }

    @CFunction("jaot_aes_block")
    static native boolean tryBlock(int[] key, int keyLength, int decrypts, long in, long out);

    @CFunction("jaot_aes_cbc")
    static native boolean tryChained(
            int[] key, int keyLength, int decrypts, byte[] chain, long in, long out, int size);

    @CFunction("jaot_aes_ctr")
    static native boolean tryCounted(int[] key, int keyLength, byte[] counter, long in, long out, int size);

    @CFunction("jaot_ghash") static native boolean tryHash(long[] state, long[] key, long in, int blocks);
}
