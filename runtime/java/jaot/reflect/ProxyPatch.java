package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

@Patch(Proxy.class)
final class ProxyPatch {
    @Replace("generates a class")
    static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler handler) {
        throw Unsupported.feature("proxies");
    }

    @Replace("generates a class")
    static Class<?> getProxyClass(ClassLoader loader, Class<?>[] interfaces) {
        throw Unsupported.feature("proxies");
    }
}
