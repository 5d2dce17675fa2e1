package java.nio;

import jaot.annotation.NoStackCheck;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.exceptions.MemoryFaults;
import java.lang.ref.Reference;

final class BufferPatch {
    private BufferPatch() {}

    /**
     * The JavaNioAccess. Checksums, zlib and ciphers call its releaseSession when they have read a buffer.
     */
    @Patch(name = "java.nio.Buffer$2")
    static final class AccessPatch {
        @Redirect(call = "java/lang/ref/Reference.reachabilityFence",
                why = "The buffer may be a truncated file.")
        @NoStackCheck
        private static void
        leave(Object buffer) {
            Reference.reachabilityFence(buffer);
            MemoryFaults.check();
        }
    }
}
