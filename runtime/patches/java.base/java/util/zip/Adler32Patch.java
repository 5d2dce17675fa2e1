package java.util.zip;

import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(Adler32.class)
final class Adler32Patch {
    @Replace
    static int update(int adler, int value) {
        int modulus = 65521;
        int sum = ((adler & 0xffff) + (value & 0xff)) % modulus;
        int sumOfSums = ((adler >>> 16) + sum) % modulus;
        return sumOfSums << 16 | sum;
    }

    @Replace
    static int updateBytes(int adler, byte[] bytes, int offset, int length) {
        return updateByteBuffer(adler, Loan.of(bytes), offset, length);
    }

    @Replace
    static int updateByteBuffer(int adler, long address, int offset, int length) {
        return adler32(adler, address + offset, length);
    }

    @CFunction("jaot_adler32") private static native int adler32(int adler, long bytes, int length);
}
