// A call goes to the present target of a mutable call site or a switch point.
// CHECK: unlinked: IllegalStateException
// CHECK: switch point: invalid

import static java.lang.invoke.MethodHandles.constant;

import java.lang.invoke.*;

public class MutableSites {
    public static void main(String[] args) {
        MutableCallSite site = new MutableCallSite(Targets.BINARY);
        MethodHandle current = site.dynamicInvoker();
        Probe.showBriefly("unlinked", () -> current.invoke(1, 2));
        site.setTarget(Targets.SUBTRACT);
        Probe.showBriefly("linked", () -> current.invoke(1, 2));
        SwitchPoint point = new SwitchPoint();
        MethodHandle guarded = point.guardWithTest(constant(String.class, "valid"), constant(String.class, "invalid"));
        Probe.showBriefly("switch point", () -> guarded.invoke());
        SwitchPoint.invalidateAll(new SwitchPoint[] {point});
        Probe.showBriefly("switch point", () -> guarded.invoke());
    }
}
