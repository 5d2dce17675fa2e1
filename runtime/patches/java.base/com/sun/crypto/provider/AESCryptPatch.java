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

@Patch(AESCrypt.class)
final class AESCryptPatch {
    /** The expanded key. */
    @Alias int[] K;

    @Original("implEncryptBlock") private native void encryptInJava(byte[] in, int from, byte[] out, int to);

    @Replace(FASTER)
    void implEncryptBlock(byte[] in, int from, byte[] out, int to) {
        if (isBuildTime() || !tryCrypt(0, in, from, out, to)) {
            encryptInJava(in, from, out, to);
        }
    }

    @Original("implDecryptBlock") private native void decryptInJava(byte[] in, int from, byte[] out, int to);

    @Replace(FASTER)
    void implDecryptBlock(byte[] in, int from, byte[] out, int to) {
        if (isBuildTime() || !tryCrypt(1, in, from, out, to)) {
            decryptInJava(in, from, out, to);
        }
    }

    private boolean tryCrypt(int decrypts, byte[] in, int from, byte[] out, int to) {
        int[] key = K;
        Ranges.check(from, Ciphers.BLOCK, in.length);
        Ranges.check(to, Ciphers.BLOCK, out.length);
        return Ciphers.tryBlock(key, key.length, decrypts, Loan.of(in, from), Loan.of(out, to));
    }
}
