// A call that the optimiser turns into tests of the receiver's class still reaches a proxy's handler.
// ALSO: JAOT_GC_STRESS=200
// CHECK: hello, greet of the proxy

import java.lang.reflect.Proxy;
import java.util.StringJoiner;

public class ProxyAmongTargets {
    interface Greeter {
        default String greet() {
            return "hello";
        }
    }

    public static void main(String[] args) {
        Object greeter = Proxy.newProxyInstance(ProxyAmongTargets.class.getClassLoader(), new Class<?>[] {Greeter.class},
            (proxy, method, values) -> method.getName() + " of the proxy");
        StringJoiner greetings = new StringJoiner(", ");
        for (Greeter each : new Greeter[] {new Greeter() {}, (Greeter) greeter}) {
            greetings.add(each.greet());
        }
        System.out.println(greetings);
    }
}
