package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Mutable;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(CallSite.class)
final class CallSitePatch {
    @Alias @Mutable MethodHandle target;

    @Replace("needs no lookup")
    MethodHandle makeDynamicInvoker() {
        return Handles.dynamicInvoker((CallSite)(Object)this);
    }

    @Replace("needs no lookup")
    MethodHandle makeUninitializedCallSite(MethodType type) {
        return Handles.unlinked(type);
    }
}
