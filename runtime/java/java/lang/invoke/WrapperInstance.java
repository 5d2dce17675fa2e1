package java.lang.invoke;

import jaot.invoke.Code;
import jaot.invoke.InterfaceInstance;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;

/** What MethodHandleProxies makes. */
final class WrapperInstance extends InterfaceInstance {
    final Class<?> type;
    final MethodHandle target;
    private final Map<Method, Code> overloads = new HashMap<>();

    WrapperInstance(Class<?> type, MethodHandle target) {
        this.type = type;
        this.target = target;
        String name = null;
        for (Method method : type.getMethods()) {
            if (!Modifier.isAbstract(method.getModifiers())
                    || MethodHandleProxiesPatch.isObjectMethod(method)) {
                continue;
            }
            if (name != null && !name.equals(method.getName())) {
                throw new IllegalArgumentException("not a single-method interface: " + type.getName());
            }
            name = method.getName();
            overloads.put(method, Handles.codeOf(target.asType(typeOf(method))));
        }
        if (name == null) {
            throw new IllegalArgumentException("no method in : " + type.getName());
        }
    }

    /** Null for any other object. */
    static WrapperInstance behind(Object object) {
        return Proxy.isProxyClass(object.getClass())
                        && Proxy.getInvocationHandler(object) instanceof WrapperInstance instance
                ? instance
                : null;
    }

    Object newProxy() {
        return newProxy(type.getClassLoader(), new Class<?>[] {type});
    }

    @Override
    protected Code codeFor(Method method) {
        return overloads.get(method);
    }

    @Override
    public boolean throwsUndeclared() {
        return false;
    }
}
