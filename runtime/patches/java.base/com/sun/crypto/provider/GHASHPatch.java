package com.sun.crypto.provider;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.abi.Loan;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.intrinsics.Ciphers;
import jaot.intrinsics.Ranges;

@Patch(GHASH.class)
final class GHASHPatch {
    @Original("processBlocks")
    private static native void hashInJava(byte[] in, int from, int blocks, long[] state, long[] key);

    @Replace(FASTER)
    static void processBlocks(byte[] in, int from, int blocks, long[] state, long[] key) {
        if (!isBuildTime()) {
            Ranges.check(from, blocks * Ciphers.BLOCK, in.length);
            if (Ciphers.tryHash(state, key, Loan.of(in, from), blocks)) {
                return;
            }
        }
        hashInJava(in, from, blocks, state, key);
    }
}
