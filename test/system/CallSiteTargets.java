// A call site's invoker follows its target, which must keep the site's type.
// CHECK-COUNT-2: 1 then 2

import module java.base;

class CallSiteTargets {
    static MethodHandle constant(int value) {
        return MethodHandles.constant(int.class, value);
    }

    static void main(String[] args) throws Throwable {
        for (CallSite site : List.of(new MutableCallSite(constant(1)), new VolatileCallSite(constant(1)))) {
            MethodHandle invoker = site.dynamicInvoker();
            Probe.show("targets", () -> {
                int before = (int) invoker.invokeExact();
                site.setTarget(constant(2));
                return before + " then " + (int) invoker.invokeExact();
            });
            Probe.attempt("another type", () -> site.setTarget(MethodHandles.constant(long.class, 3L)));
        }
    }
}
