package com.sun.crypto.provider;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;
import static jaot.intrinsics.Ranges.checkedAddressOf;

import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.intrinsics.Ciphers;

@Patch(CounterMode.class)
final class CounterModePatch {
    @Alias SymmetricCipherPatch embeddedCipher;
    @Alias byte[] counter;
    /** How many bytes of the last block of key stream are spent. */
    @Alias int used;

    @Original("implCrypt") private native int cryptInJava(byte[] in, int from, int size, byte[] out, int to);

    /** The JDK's code does the parts of blocks at both ends. */
    @Replace(FASTER)
    int implCrypt(byte[] in, int from, int size, byte[] out, int to) {
        int done = 0;
        if (!isBuildTime() && (Object)embeddedCipher instanceof AESCryptPatch aes) {
            done = cryptInJava(in, from, Math.min(size, Ciphers.BLOCK - used), out, to);
            int whole = (size - done) & -Ciphers.BLOCK;
            int[] key = aes.K;
            if (Ciphers.tryCounted(key, key.length, counter, checkedAddressOf(in, from + done, whole),
                        checkedAddressOf(out, to + done, whole), whole)) {
                done += whole;
            }
        }
        return done + cryptInJava(in, from + done, size - done, out, to + done);
    }
}
