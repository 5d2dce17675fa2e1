package java.lang.invoke;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(MethodHandleNatives.class)
final class CallSiteNativesPatch {
    @Replace
    static void setCallSiteTargetNormal(CallSite site, MethodHandle target) {
        setCallSiteTargetVolatile(site, target);
    }

    @Replace
    static void setCallSiteTargetVolatile(CallSite site, MethodHandle target) {
        VarHandle.releaseFence();
        ((CallSitePatch)(Object)site).target = target;
        VarHandle.fullFence();
    }
}
