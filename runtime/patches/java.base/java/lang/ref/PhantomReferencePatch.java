package java.lang.ref;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(PhantomReference.class)
final class PhantomReferencePatch {
    @Replace
    boolean refersTo0(Object object) {
        return ((ReferencePatch)(Object)this).referent == object;
    }

    @Replace
    void clear0() {
        ((ReferencePatch)(Object)this).referent = null;
    }
}
