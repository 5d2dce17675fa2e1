package jaot.invoke;

import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.lang.reflect.ProxyPatch;

/** An object that implements the one method of an interface by a handle. It is a proxy's handler. */
public abstract class InterfaceInstance implements InvocationHandler {
    protected InterfaceInstance() {}

    /** Null unless the method is the one that this implements. */
    protected abstract Code codeFor(Method method);

    public static MethodType typeOf(Method method) {
        return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    }

    protected final Object newProxy(ClassLoader loader, Class<?>[] interfaces) {
        return Proxy.newProxyInstance(loader, interfaces, this);
    }

    /** Whether a checked exception that the method does not declare reaches the caller as it is. */
    public abstract boolean throwsUndeclared();

    @Override
    public final Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        Code code = codeFor(method);
        if (code != null) {
            return code.call(arguments == null ? new Object[0] : arguments);
        }
        if (method.isDefault()) {
            return ProxyPatch.invokeDefault(proxy, method, arguments, null);
        }
        if (method.getDeclaringClass() != Object.class) {
            throw new AbstractMethodError(method.toString());
        }
        int hash = System.identityHashCode(proxy);
        if (method.getName().equals("hashCode")) {
            return hash;
        }
        return method.getName().equals("equals")
                ? proxy == arguments[0]
                : proxy.getClass().getName() + "@" + Integer.toHexString(hash);
    }
}
