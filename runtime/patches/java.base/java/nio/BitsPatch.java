package java.nio;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Reset;

/** Makes Bits ask for the direct memory limit again at run time. */
@Patch(Bits.class)
final class BitsPatch {
    @Alias @Reset static volatile long MAX_MEMORY;
    @Alias @Reset static volatile boolean MEMORY_LIMIT_SET;
}
