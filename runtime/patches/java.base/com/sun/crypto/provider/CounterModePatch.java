package com.sun.crypto.provider;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.abi.Loan;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.intrinsics.Ciphers;
import jaot.intrinsics.Ranges;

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
            Ranges.check(from + done, whole, in.length);
            Ranges.check(to + done, whole, out.length);
            if (Ciphers.tryCounted(
                        key, key.length, counter, Loan.of(in, from + done), Loan.of(out, to + done), whole)) {
                done += whole;
            }
        }
        return done + cryptInJava(in, from + done, size - done, out, to + done);
    }
}
