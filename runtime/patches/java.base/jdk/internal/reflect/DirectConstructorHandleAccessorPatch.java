package jdk.internal.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.Construction;
import jaot.reflect.ReflectiveCall;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import jdk.internal.misc.Unsafe;

/** Stack traces show this accessor, so it stays, and only its hidden frames are jaot's. */
@Patch(DirectConstructorHandleAccessor.class)
final class DirectConstructorHandleAccessorPatch {
    private Construction construction;

    @Alias
    DirectConstructorHandleAccessorPatch(Constructor<?> constructor, MethodHandle target) {}

    static ConstructorAccessorImpl of(Constructor<?> constructor, Construction construction) {
        DirectConstructorHandleAccessorPatch accessor =
                new DirectConstructorHandleAccessorPatch(constructor, null);
        accessor.construction = construction;
        // The JDK caches accessors without locks.
        Unsafe.getUnsafe().storeStoreFence();
        return (ConstructorAccessorImpl)(Object)accessor;
    }

    @Replace("calls a method handle")
    Object invokeImpl(Object[] arguments) throws Throwable {
        return construction.newInstance(arguments);
    }

    @Replace("looks for the frames of method handles in the exception's trace")
    private boolean isIllegalArgument(RuntimeException exception) {
        return ReflectiveCall.isRefusal(exception);
    }
}
