package java.util;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.KernelRandom;

@Patch(UUID.class)
final class UUIDPatch {
    @Replace("SecureRandom reads the same source, through the security providers")
    static UUID randomUUID() {
        // RFC 9562, section 5.4.
        Random random = new KernelRandom();
        return new UUID(random.nextLong() & ~0xf000L | 0x4000L, random.nextLong() >>> 2 | Long.MIN_VALUE);
    }
}
