// Proxy classes are made at run time, so dispatch and type tests must tell them apart even where
// the optimiser sees a single implementation.
// ARGS: Left Right 'Right Left' 'Left Clash' 'Wide Narrow'
// ALSO: JAOT_GC_STRESS=200
// CHECK:      Left initialised
// CHECK-NEXT: [Left] is left true, right false, base true; inside true
// CHECK:      [Right] is left false, right true, base true; inside false

import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.*;
import java.util.*;

public class ProxyDispatch {
    interface Base {
        String name();
    }

    interface Left extends Base {
        Object ANNOUNCED = ProxyDispatch.say("Left initialised");

        default String side(long far, double half, char mark) {
            return "not called";
        }

        void close();
    }

    interface Right extends Base, Closeable {}

    interface Clash {
        int name();
    }

    interface Wide {
        Object get();
    }

    interface Narrow {
        String get();
    }

    static Object say(Object text) {
        System.out.println(text);
        return text;
    }

    static Object answer(Object proxy, Method method, Object[] values) throws IOException {
        if (method.getName().equals("close")) {
            throw new IOException();
        }
        if (method.getName().equals("toString")) {
            return "inside " + (proxy instanceof Left);
        }
        return method.getName() + (values == null ? "" : Arrays.toString(values)) + " of "
            + method.getDeclaringClass().getName();
    }

    static void exercise(String names) throws ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        for (String name : names.split(" ")) {
            types.add(Class.forName("ProxyDispatch$" + name, false, ProxyDispatch.class.getClassLoader()));
        }
        Object proxy = Proxy.newProxyInstance(ProxyDispatch.class.getClassLoader(), types.toArray(new Class<?>[0]), ProxyDispatch::answer);
        say(Arrays.toString(names.split(" ")) + " is left " + (proxy instanceof Left) + ", right "
            + (proxy instanceof Right) + ", base " + (proxy instanceof Base) + "; " + proxy);
        if (proxy instanceof Left left) {
            say(left.side(1L << 40, 0.5, 'x'));
        }
        if (proxy instanceof Base base) {
            say(base.name());
        }
        if (proxy instanceof Wide wide) {
            say(wide.get() + ", " + ((Narrow) proxy).get());
        }
        try {
            if (proxy instanceof Closeable closeable) {
                closeable.close();
            }
        } catch (IOException | UndeclaredThrowableException e) {
            say("closing throws " + e.getClass().getName());
        }
    }

    public static void main(String[] args) throws ClassNotFoundException {
        for (String names : args) {
            try {
                exercise(names);
            } catch (IllegalArgumentException e) {
                say(e.getMessage());
            }
        }
    }
}
