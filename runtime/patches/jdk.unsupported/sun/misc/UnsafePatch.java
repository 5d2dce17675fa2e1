package sun.misc;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

// javac warns of any use of the class literal.
@Patch(name = "sun.misc.Unsafe")
final class UnsafePatch {
    @Replace("warns that a later JDK will lack these methods, and an executable never meets a later JDK")
    static void beforeMemoryAccess() {}
}
