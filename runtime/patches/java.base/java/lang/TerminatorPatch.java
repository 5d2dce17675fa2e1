package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(Terminator.class)
public final class TerminatorPatch {
    @Alias public static native void setup();
}
