// MethodHandleProxies makes an instance of an interface from a handle.
// CHECK: wrapper: aa interface InterfaceInstances$Greeter

import static java.lang.invoke.MethodHandles.identity;
import static java.lang.invoke.MethodHandles.lookup;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandleProxies;

public class InterfaceInstances {
    public interface Greeter {
        String greet(String whom);
        default String twice(String whom) { return greet(whom) + greet(whom); }
    }

    static String fail(String message) throws java.io.IOException { throw new java.io.IOException(message); }

    public static void main(String[] args) throws Exception {
        var fail = lookup().findStatic(InterfaceInstances.class, "fail", methodType(String.class, String.class));
        Greeter echo = MethodHandleProxies.asInterfaceInstance(Greeter.class, identity(String.class));
        Probe.showBriefly("wrapper", () -> echo.twice("a") + " " + MethodHandleProxies.wrapperInstanceType(echo));
        Probe.showBriefly("wrapper throws", () -> MethodHandleProxies.asInterfaceInstance(Greeter.class, fail).greet(""));
    }
}
