// An object from MethodHandleProxies has a hidden class in a module of its own, one for each interface.
// CHECK: jdk.MHProxy1.WrapperClasses$Parser true false

import static java.lang.invoke.MethodHandleProxies.asInterfaceInstance;
import static java.lang.invoke.MethodType.methodType;

import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Proxy;
import java.util.function.IntSupplier;

public class WrapperClasses {
    public interface Parser {
        long parse(String text) throws IOException;

        default long twice(String text) throws IOException { return 2 * parse(text); }
    }

    static Parser throwing(Exception exception) {
        MethodHandle thrower = MethodHandles.throwException(long.class, Exception.class).bindTo(exception);
        return asInterfaceInstance(Parser.class, MethodHandles.dropArguments(thrower, 0, String.class));
    }

    static void describe(Class<?> type) {
        System.out.println(type.getName().split("/")[0] + " " + type.isHidden() + " " + Proxy.isProxyClass(type) + " "
                + type.getSuperclass() + " " + type.getModule() + " " + type.getModifiers());
    }

    public static void main(String[] args) throws Exception {
        MethodHandle parse = MethodHandles.lookup().findStatic(Integer.class, "parseInt", methodType(int.class, String.class));
        Parser parser = asInterfaceInstance(Parser.class, parse);
        describe(parser.getClass());
        IntSupplier one = asInterfaceInstance(IntSupplier.class, MethodHandles.constant(int.class, 1));
        describe(one.getClass());
        System.out.println(parser.twice("21") + " " + one.getAsInt() + " " + (throwing(null).getClass() == parser.getClass()));
        System.out.println((MethodHandleProxies.wrapperInstanceTarget(parser) == parse) + " " + MethodHandleProxies.isWrapperInstance(parse));
        Probe.show("declared", () -> throwing(new IOException()).parse(""));
        Probe.show("undeclared", () -> throwing(new InterruptedException()).parse(""));
    }
}
