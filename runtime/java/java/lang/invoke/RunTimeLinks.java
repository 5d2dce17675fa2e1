package java.lang.invoke;

/** Gives the run-time linker of an open build what it needs from inside this package. */
public final class RunTimeLinks {
    private RunTimeLinks() {}

    public static MethodHandles.Lookup lookupIn(Class<?> caller) {
        return new MethodHandles.Lookup(caller);
    }

    /** The type is a Class for a field, and otherwise a MethodType. */
    public static MethodHandle handleConstant(
            Class<?> caller, int kind, Class<?> named, String name, Object type) {
        return MethodHandleNatives.linkMethodHandleConstant(caller, kind, named, name, type);
    }

    /** Converts what the bootstrap method of a dynamic constant has returned. */
    public static Object convert(Object value, Class<?> type) throws Throwable {
        return type.isPrimitive() ? MethodHandles.identity(type).invokeWithArguments(value)
                                  : type.cast(value);
    }

    public static CallSite checkCallSite(Object result, MethodType type) {
        return Handles.checkCallSite(result, type);
    }

    public static Object call(CallSite site, Object[] arguments) throws Throwable {
        return Handles.invokeDynamic(site, arguments);
    }

    public static Object invoke(MethodHandle handle, MethodType type, boolean isExact, Object[] arguments)
            throws Throwable {
        return isExact ? Handles.invokeExact(handle, type, arguments)
                       : Handles.invoke(handle, type, arguments);
    }

    /** The type and the arguments start with the var handle. */
    public static Object access(VarHandle.AccessMode mode, MethodType type, Object[] arguments)
            throws Throwable {
        return Handles.accessAdapted(mode, type, arguments);
    }

    /** The class that has a static method for each of the handle's modes. */
    public static Class<?> implementation(VarHandle handle) {
        return handle.vform.implClass;
    }

    /** Likewise, but null if a call needs more than that method. */
    public static Class<?> directImplementation(VarHandle handle) {
        return handle.exact || handle.asDirect() != handle ? null : handle.vform.implClass;
    }
}
