package java.util.zip;

import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Memory;

@Patch(CRC32.class)
final class CRC32Patch {
    /** Uses the table of zlib directly, since a single byte has no address. */
    @Replace
    static int update(int crc, int value) {
        int state = ~crc;
        return ~(Memory.getInt(zlibTable() + ((state ^ value) & 0xff) * Integer.BYTES) ^ state >>> 8);
    }

    @Replace
    static int updateBytes0(int crc, byte[] bytes, int offset, int length) {
        return updateByteBuffer0(crc, Loan.of(bytes), offset, length);
    }

    @Replace
    static int updateByteBuffer0(int crc, long address, int offset, int length) {
        return crc32(crc, address + offset, length);
    }

    @CFunction("jaot_crc32") private static native int crc32(int crc, long bytes, int length);

    @CFunction("get_crc_table") private static native long zlibTable();
}
