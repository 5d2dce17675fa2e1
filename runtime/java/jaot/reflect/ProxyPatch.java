package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

@Patch(Proxy.class)
final class ProxyPatch {
    @Alias InvocationHandler h;
}
