// A lookup finds each kind of member, and its handle dispatches as the instruction would.
// CHECK:      virtual: main
// CHECK-NEXT: special: base

import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

public class Lookups extends LookupsBase {
    static final Lookup LOOKUP = lookup();
    int count;

    @Override
    String name() { return "main"; }

    public static void main(String[] args) {
        MethodType naming = methodType(String.class);
        Probe.showBriefly("virtual", () -> LOOKUP.findVirtual(LookupsBase.class, "name", naming).invoke(new Lookups()));
        Probe.showBriefly("special", () -> LOOKUP.findSpecial(LookupsBase.class, "name", naming, Lookups.class).invoke(new Lookups()));
        Probe.showBriefly("bind", () -> LOOKUP.bind(new Lookups(), "name", naming).invoke());
        Probe.showBriefly("null receiver", () -> LOOKUP.findVirtual(LookupsBase.class, "name", naming).invoke(null));
        Probe.showBriefly("of Object", () -> LOOKUP.findVirtual(List.class, "toString", naming).invoke(List.of(1)));
        Probe.showBriefly("inherited", () -> LOOKUP.revealDirect(LOOKUP.findVirtual(Set.class, "forEach",
                methodType(void.class, Consumer.class))));
        Probe.showBriefly("array clone", () -> ((int[]) LOOKUP.findVirtual(int[].class, "clone", methodType(Object.class))
                .invoke(new int[3])).length);
        Probe.showBriefly("constructor", () -> LOOKUP.findConstructor(Lookups.class, methodType(void.class)).invoke().getClass());
        Probe.showBriefly("unreflect", () -> LOOKUP.unreflectGetter(Lookups.class.getDeclaredField("count")).invoke(new Lookups()));
        Probe.showBriefly("reflectAs", () -> reflectAs(Method.class, Targets.SUBTRACT));
    }
}

class LookupsBase {
    String name() { return "base"; }
}
