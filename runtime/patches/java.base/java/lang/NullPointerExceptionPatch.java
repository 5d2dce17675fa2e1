package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.exceptions.StackTraces;

@Patch(NullPointerException.class)
final class NullPointerExceptionPatch {
    @Alias private Object backtrace;

    @Replace
    String getExtendedNPEMessage() {
        return backtrace instanceof int[] frames && frames.length != 0 ? StackTraces.nullMessage(frames[0])
                                                                       : null;
    }
}
