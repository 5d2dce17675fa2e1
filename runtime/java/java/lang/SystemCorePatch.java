package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.objects.ArrayCopy;
import jaot.objects.IdentityHash;
import jaot.threads.Clocks;

/** The natives of System that belong to the virtual machine. */
@Patch(System.class)
final class SystemCorePatch {
    @Replace
    static void arraycopy(Object source, int sourceIndex, Object target, int targetIndex, int length) {
        if (!ArrayCopy.tryCopy(source, sourceIndex, target, targetIndex, length)) {
            ArrayCopy.copyChecked(source, sourceIndex, target, targetIndex, length);
        }
    }

    @Replace
    static int identityHashCode(Object object) {
        return object == null ? 0 : IdentityHash.of(object);
    }

    @Replace
    static long nanoTime() {
        return Clocks.monotonicNanos();
    }

    @Replace
    static long currentTimeMillis() {
        return Clocks.epochNanos() / Clocks.NANOS_PER_MILLI;
    }
}
