package java.lang.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.ProxyClass;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandlesPatch.LookupPatch;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

@Patch(Proxy.class)
public final class ProxyPatch {
    @Alias public InvocationHandler h;

    // Lets InvocationHandler.invokeDefault call as the proxy class.
    @Replace("asks a method that only a generated proxy class has")
    static MethodHandles.Lookup proxyClassLookup(MethodHandles.Lookup caller, Class<?> proxyClass) {
        return (MethodHandles.Lookup)(Object) new LookupPatch(proxyClass);
    }

    /** The JDK still checks the list of interfaces, and chooses the package and module. */
    @Patch(name = "java.lang.reflect.Proxy$ProxyBuilder")
    static final class ProxyBuilderPatch {
        @Alias private static AtomicLong nextUniqueNumber;

        @Replace("generates a class")
        static Class<?> defineProxyClass(ProxyClassContextPatch context, List<Class<?>> interfaces) {
            String prefix = context.packageName.isEmpty() ? "$Proxy" : context.packageName + ".$Proxy";
            return ProxyClass.define(prefix + nextUniqueNumber.getAndIncrement(), context.module,
                    context.accessFlags | Modifier.FINAL,
                    interfaces.toArray(new Class<?>[interfaces.size()]));
        }

        @Replace("a proxy class says so itself")
        static boolean isProxyClass(Class<?> type) {
            return ProxyClass.of(type) != null;
        }

        @Replace("the methods of a class may be left out, and the list is about to be refused anyway")
        static Set<Class<?>> referencedTypes(ClassLoader loader, List<Class<?>> interfaces) {
            for (Class<?> type : interfaces) {
                if (!type.isInterface() || type.isSealed()) {
                    return Set.of();
                }
            }
            return typesInMethods(loader, interfaces);
        }

        @Original("referencedTypes")
        private static native Set<Class<?>> typesInMethods(ClassLoader loader, List<Class<?>> interfaces);
    }

    @Patch(name = "java.lang.reflect.Proxy$ProxyBuilder$ProxyClassContext")
    static final class ProxyClassContextPatch {
        @Alias Module module;
        @Alias String packageName;
        @Alias int accessFlags;
    }
}
