package sun.security.provider;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

/** The JDK has checked each range. Its own code serves a processor that the runtime has nothing for. */
@Patch(SHA2.class)
final class SHA2Patch {
    @Alias private static int[] ROUND_CONSTS;
    @Alias private int[] state;

    @Original("implCompress0") private native void compressInJava(byte[] bytes, int start);

    @Replace(FASTER)
    void implCompress0(byte[] bytes, int start) {
        if (isBuildTime() || !tryCompress(state, bytes, start, ROUND_CONSTS)) {
            compressInJava(bytes, start);
        }
    }

    @CFunction("jaot_sha256")
    private static native boolean tryCompress(int[] state, byte[] bytes, int start, int[] constants);
}
