package java.util.zip;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.abi.Loan;
import jaot.annotation.CFunction;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

/** The JDK has checked each range. Its own code serves a processor that the runtime has nothing for. */
@Patch(CRC32C.class)
final class CRC32CPatch {
    @Original("updateBytes")
    private static native int updateInJava(int state, byte[] bytes, int from, int end);

    @Replace(FASTER)
    static int updateBytes(int state, byte[] bytes, int from, int end) {
        long updated = isBuildTime() ? -1 : tryUpdate(state, Loan.of(bytes, from), end - from);
        return updated >= 0 ? (int)updated : updateInJava(state, bytes, from, end);
    }

    @Original("updateDirectByteBuffer")
    private static native int updateInJava(int state, long address, int from, int end);

    @Replace(FASTER)
    static int updateDirectByteBuffer(int state, long address, int from, int end) {
        long updated = tryUpdate(state, address + from, end - from);
        return updated >= 0 ? (int)updated : updateInJava(state, address, from, end);
    }

    @CFunction("jaot_crc32c") private static native long tryUpdate(int state, long bytes, int size);
}
