package jaot.intrinsics;

import static jaot.abi.Intrinsics.isBuildTime;
import static jaot.intrinsics.Ranges.FASTER;

import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.util.zip.CRC32C;
import sun.security.provider.SHA;

/** The JDK has checked each range. Its own code serves a processor that the runtime has nothing for. */
final class DigestPatches {
    private DigestPatches() {}

    @Patch(SHA.class)
    static final class Sha1 {
        @Alias private int[] state;

        @Original("implCompress0") private native void compressInJava(byte[] bytes, int start);

        @Replace(FASTER)
        void implCompress0(byte[] bytes, int start) {
            if (isBuildTime() || !tryCompress(state, bytes, start)) {
                compressInJava(bytes, start);
            }
        }

        @CFunction("jaot_sha1")
        private static native boolean tryCompress(int[] state, byte[] bytes, int start);
    }

    @Patch(name = "sun.security.provider.SHA2")
    static final class Sha256 {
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

    @Patch(name = "sun.security.provider.SHA5")
    static final class Sha512 {
        @Alias private static long[] ROUND_CONSTS;
        @Alias private long[] state;

        @Original("implCompress0") private native void compressInJava(byte[] bytes, int start);

        @Replace(FASTER)
        void implCompress0(byte[] bytes, int start) {
            if (isBuildTime() || !tryCompress(state, bytes, start, ROUND_CONSTS)) {
                compressInJava(bytes, start);
            }
        }

        @CFunction("jaot_sha512")
        private static native boolean tryCompress(long[] state, byte[] bytes, int start, long[] constants);
    }

    @Patch(CRC32C.class)
    static final class Castagnoli {
        @Original("updateBytes")
        private static native int updateInJava(int state, byte[] bytes, int from, int end);

        @Replace(FASTER)
        static int updateBytes(int state, byte[] bytes, int from, int end) {
            long updated = isBuildTime() ? -1 : tryUpdate(state, Ranges.addressOf(bytes, from), end - from);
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
}
