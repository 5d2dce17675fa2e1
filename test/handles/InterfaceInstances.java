// MethodHandleProxies makes an instance of an interface from a handle.
// CHECK: wrapper: aa interface InterfaceInstances$Greeter

import static java.lang.invoke.MethodHandles.identity;

import java.lang.invoke.MethodHandleProxies;

public class InterfaceInstances {
    public interface Greeter {
        String greet(String whom);
        default String twice(String whom) { return greet(whom) + greet(whom); }
    }

    public static void main(String[] args) {
        Greeter echo = MethodHandleProxies.asInterfaceInstance(Greeter.class, identity(String.class));
        Probe.showBriefly("wrapper", () -> echo.twice("a") + " " + MethodHandleProxies.wrapperInstanceType(echo));
        Probe.showBriefly("wrapper throws", () -> MethodHandleProxies.asInterfaceInstance(Greeter.class, Targets.FAIL).greet(""));
    }
}
