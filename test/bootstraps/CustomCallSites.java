// The program's own bootstrap method links each invokedynamic once, even if that fails.
// Inputs/generators writes the class that has the call sites.
// CHECK-COUNT-2: linking LinkedSites minus(int,int)int
// CHECK-NEXT:    invokedynamic: 4 18

import java.lang.invoke.*;
import java.lang.invoke.MethodHandles.Lookup;

public class CustomCallSites {
    static int subtract(int a, int b) { return a - b; }

    static CallSite link(Lookup caller, String name, MethodType type, MethodHandle target) {
        System.out.println("linking " + caller + " " + name + type);
        return new ConstantCallSite(target);
    }

    public static void main(String[] args) {
        Probe.showBriefly("invokedynamic", () -> LinkedSites.twice(10, 3) + " " + LinkedSites.twice(20, 1));
        Probe.showBriefly("wrong site", LinkedSites::wrongType);
        Probe.showBriefly("wrong site again", () -> {
            try {
                return LinkedSites.wrongType();
            } catch (BootstrapMethodError error) {
                return "fails with no second link";
            }
        });
        Probe.showBriefly("handle constant", () -> LinkedSites.constant().invoke(3, 1));
    }
}
