package jdk.internal.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.ReflectiveCall;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Method;
import jdk.internal.misc.Unsafe;

/** Stack traces show this accessor, so it stays, and only its hidden frames are jaot's. */
@Patch(DirectMethodHandleAccessor.class)
final class DirectMethodHandleAccessorPatch {
    private ReflectiveCall call;

    @Alias
    DirectMethodHandleAccessorPatch(Method method, MethodHandle target, boolean hasCallerParameter) {}

    static MethodAccessorImpl of(Method method) {
        DirectMethodHandleAccessorPatch accessor = new DirectMethodHandleAccessorPatch(method, null, false);
        accessor.call = new ReflectiveCall(method);
        // The JDK caches accessors without locks.
        Unsafe.getUnsafe().storeStoreFence();
        return (MethodAccessorImpl)(Object)accessor;
    }

    @Replace("calls a method handle")
    private Object invokeImpl(Object receiver, Object[] arguments) throws Throwable {
        return call.invoke(receiver, arguments);
    }

    /** The callee finds its caller on the stack, where the frames of reflection do not count. */
    @Replace("calls a method handle")
    private Object invokeImpl(Object receiver, Object[] arguments, Class<?> caller) throws Throwable {
        return call.invoke(receiver, arguments);
    }

    @Replace("looks for the frames of method handles in the exception's trace")
    private boolean isIllegalArgument(RuntimeException exception) {
        return ReflectiveCall.isRefusal(exception);
    }
}
