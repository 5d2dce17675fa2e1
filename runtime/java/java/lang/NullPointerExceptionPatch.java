package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(NullPointerException.class)
final class NullPointerExceptionPatch {
    /** The image has no bytecode to describe the null from, and the message is optional. */
    @Replace
    String getExtendedNPEMessage() {
        return null;
    }
}
