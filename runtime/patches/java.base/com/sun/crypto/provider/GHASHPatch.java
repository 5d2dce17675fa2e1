package com.sun.crypto.provider;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;
import static jaot.intrinsics.Ranges.checkedAddressOf;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.intrinsics.Ciphers;

@Patch(GHASH.class)
final class GHASHPatch {
    @Original("processBlocks")
    private static native void hashInJava(byte[] in, int from, int blocks, long[] state, long[] key);

    @Replace(FASTER)
    static void processBlocks(byte[] in, int from, int blocks, long[] state, long[] key) {
        if (isBuildTime()
                || !Ciphers.tryHash(state, key, checkedAddressOf(in, from, blocks * Ciphers.BLOCK), blocks)) {
            hashInJava(in, from, blocks, state, key);
        }
    }
}
