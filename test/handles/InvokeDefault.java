// The handler of a proxy can call the default method that it stands in for.
// CHECK: invokeDefault: hihi

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

public class InvokeDefault {
    public interface Greeter {
        String greet(String whom);
        default String twice(String whom) { return greet(whom) + greet(whom); }
    }

    public static void main(String[] args) {
        InvocationHandler handler = (proxy, method, arguments) ->
                method.isDefault() ? InvocationHandler.invokeDefault(proxy, method, arguments) : "hi";
        Probe.show("invokeDefault", () -> ((Greeter) Proxy.newProxyInstance(InvokeDefault.class.getClassLoader(),
                new Class<?>[] {Greeter.class}, handler)).twice(""));
    }
}
