// A lookup has the rights of the class that made it, and refuses a member that is absent or of another kind.
// CHECK: private: IllegalAccessException from IllegalAccessError
// CHECK: bound caller: LookupAccess

import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

public class LookupAccess {
    static final Lookup LOOKUP = lookup();

    String name() { return "main"; }

    public static void main(String[] args) {
        Probe.showBriefly("absent", () -> LOOKUP.findStatic(Targets.class, "subtract", methodType(long.class)));
        Probe.showBriefly("private", () -> LOOKUP.findStatic(Stranger.class, "secret", methodType(void.class)));
        Probe.showBriefly("private lookup", () -> privateLookupIn(Stranger.class, LOOKUP)
                .findStatic(Stranger.class, "secret", methodType(void.class)));
        Probe.showBriefly("not static", () -> LOOKUP.findStatic(LookupAccess.class, "name", methodType(String.class)));
        Probe.showBriefly("bound caller", () -> Stranger.call(
                LOOKUP.findStatic(MethodHandles.class, "lookup", methodType(Lookup.class))));
    }
}

class Stranger {
    private static void secret() {}
    static Object call(MethodHandle handle) throws Throwable { return handle.invoke(); }
}
