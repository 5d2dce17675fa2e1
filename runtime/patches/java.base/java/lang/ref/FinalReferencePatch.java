package java.lang.ref;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

/** The collector clears the referent of a Finalizer that it hands over, so another field has it. */
@Patch(FinalReference.class)
final class FinalReferencePatch {
    Object finalizee;

    @Replace("the object has moved to finalizee")
    Object get() {
        return finalizee;
    }

    @Replace("the object has moved to finalizee")
    void clear() {
        finalizee = null;
    }
}
