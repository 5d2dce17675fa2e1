package jdk.internal.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.OffsetAccessor;
import jaot.reflect.ProxyClass;
import jaot.reflect.StubAccessor;
import jaot.reflect.SuperConstructor;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

@Patch(ReflectionFactory.class)
final class ReflectionFactoryPatch {
    @Replace("uses the field's offset instead of method handles")
    FieldAccessor newFieldAccessor(Field field, boolean override) {
        return new OffsetAccessor(field, override);
    }

    @Replace("uses a compiled stub instead of method handles")
    MethodAccessor newMethodAccessor(Method method, boolean callerSensitive) {
        return new StubAccessor(method);
    }

    @Replace("uses a compiled stub instead of method handles")
    ConstructorAccessor newConstructorAccessor(Constructor<?> constructor) {
        ProxyClass proxyClass = ProxyClass.of(constructor.getDeclaringClass());
        return proxyClass != null ? proxyClass : new StubAccessor(constructor);
    }

    @Replace("uses a compiled stub instead of method handles")
    Constructor<?> generateConstructor(Class<?> type, Constructor<?> constructorToCall) {
        return SuperConstructor.of(type, constructorToCall);
    }
}
