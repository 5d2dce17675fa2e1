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

@Patch(CipherBlockChaining.class)
final class CipherBlockChainingPatch {
    @Alias SymmetricCipherPatch embeddedCipher;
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
        if (isBuildTime() || !((Object)embeddedCipher instanceof AESCryptPatch aes)) {
            return false;
        }
        int[] key = aes.K;
        Ranges.check(from, size, in.length);
        Ranges.check(to, size, out.length);
        return Ciphers.tryChained(key, key.length, decrypts, r, Loan.of(in, from), Loan.of(out, to), size);
    }
}
