package jdk.internal.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.reflect.OffsetAccessor;
import jaot.reflect.ProxyClass;
import jaot.reflect.ReflectiveCall;
import jaot.reflect.SuperConstructor;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import jdk.internal.misc.Unsafe;

/** A class is initialised when the accessor is made, since a call would wrap the failure. */
@Patch(ReflectionFactory.class)
final class ReflectionFactoryPatch {
    private static final String FACTORY = "jdk/internal/reflect/MethodHandleAccessorFactory.";

    @Replace("uses the field's offset instead of method handles")
    FieldAccessor newFieldAccessor(Field field, boolean override) {
        return new OffsetAccessor(field, override);
    }

    @Redirect(call = FACTORY + "newMethodAccessor", why = "makes a method handle")
    static MethodAccessorImpl accessorFor(Method method, boolean callerSensitive) {
        Unsafe.getUnsafe().ensureClassInitialized(method.getDeclaringClass());
        return DirectMethodHandleAccessorPatch.of(method);
    }

    @Redirect(call = FACTORY + "newConstructorAccessor", why = "makes a method handle")
    static ConstructorAccessorImpl accessorFor(Constructor<?> constructor) {
        Unsafe.getUnsafe().ensureClassInitialized(constructor.getDeclaringClass());
        ProxyClass proxyClass = ProxyClass.of(constructor.getDeclaringClass());
        return DirectConstructorHandleAccessorPatch.of(
                constructor, proxyClass != null ? proxyClass : new ReflectiveCall(constructor));
    }

    @Redirect(call = FACTORY + "newSerializableConstructorAccessor", why = "makes a method handle")
    static ConstructorAccessorImpl accessorFor(Class<?> type, Constructor<?> constructor) {
        return DirectConstructorHandleAccessorPatch.of(constructor, new SuperConstructor(type, constructor));
    }
}
