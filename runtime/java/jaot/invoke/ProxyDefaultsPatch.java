package jaot.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** Lets InvocationHandler.invokeDefault call as the proxy class. */
@Patch(Proxy.class)
final class ProxyDefaultsPatch {
    @Alias
    static native Object invokeDefault(Object proxy, Method method, Object[] arguments, Class<?> caller)
            throws Throwable;

    @Replace("asks a method that only a generated proxy class has")
    static MethodHandles.Lookup proxyClassLookup(MethodHandles.Lookup caller, Class<?> proxyClass) {
        return (MethodHandles.Lookup)(Object) new LookupAlias(proxyClass);
    }
}
