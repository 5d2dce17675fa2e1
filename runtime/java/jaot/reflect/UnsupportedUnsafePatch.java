package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(name = "sun.misc.Unsafe")
final class UnsupportedUnsafePatch {
    @Replace("warns that a later JDK will lack these methods, and an executable never meets a later JDK")
    static void beforeMemoryAccess() {}
}
