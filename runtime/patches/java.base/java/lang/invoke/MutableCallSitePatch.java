package java.lang.invoke;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(MutableCallSite.class)
final class MutableCallSitePatch {
    @Replace("HotSpot recompiles the readers of a changed target; here a loop must read it again")
    MethodHandle getTarget() {
        return ((CallSite)(Object)this).getTargetVolatile();
    }
}
