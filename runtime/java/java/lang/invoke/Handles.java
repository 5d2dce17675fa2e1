package java.lang.invoke;

import jaot.invoke.Arguments;
import jaot.invoke.Code;
import jaot.invoke.WordCode;

/** Joins handles to their code. A call of a handle compiles to a call of one of these methods. */
@SuppressWarnings("exports")
public final class Handles {
    private Handles() {}

    public static Code codeOf(MethodHandle handle) {
        return ((MethodHandlePatch)(Object)handle).code;
    }

    public static BoundMethodHandle make(MethodType type, Code code) {
        checkArity(type);
        BoundMethodHandle handle = SimpleMethodHandle.make(type, null);
        ((MethodHandlePatch)(Object)handle).setCode(code);
        return handle;
    }

    /** A call passes the handle itself too, which leaves one slot fewer than a method has. */
    static void checkArity(MethodType type) {
        MethodType.checkSlotCount(type.parameterSlotCount() + 1);
    }

    static Object invokeExact(MethodHandle handle, MethodType type, Object[] arguments) throws Throwable {
        if (handle == null) {
            throw new NullPointerException();
        }
        if (handle.type() != type) {
            throw Invokers.newWrongMethodTypeException(handle.type(), type);
        }
        return codeOf(handle).call(arguments);
    }

    static Object invoke(MethodHandle handle, MethodType type, Object[] arguments) throws Throwable {
        if (handle == null) {
            throw new NullPointerException();
        }
        return codeOf(handle.asType(type)).call(arguments);
    }

    /** Null if the call must box its arguments. */
    static WordCode wordCodeOf(MethodHandle handle, MethodType type) {
        return handle != null && codeOf(handle) instanceof WordCode code && handle.type() == type ? code
                                                                                                  : null;
    }

    /** The compiler asks this for a constant handle. It throws if the call must. */
    static Code codeForCall(MethodHandle handle, boolean isExact, Class<?> result, Class<?>[] parameters) {
        MethodType type = MethodType.methodType(result, parameters);
        if (isExact && handle.type() != type) {
            throw new WrongMethodTypeException();
        }
        return codeOf(handle.asType(type));
    }

    /** For a var handle that no compiled access takes. The handle is the first argument too. */
    static Object accessAdapted(VarHandle.AccessMode mode, MethodType type, Object[] arguments)
            throws Throwable {
        VarHandle handle = (VarHandle)arguments[0];
        if (handle.exact) {
            checkExactAccess(handle, mode, type.dropParameterTypes(0, 1));
        }
        arguments[0] = handle.asDirect();
        return invoke(handle.getMethodHandle(mode.ordinal()), type, arguments);
    }

    static void checkExactAccess(VarHandle handle, VarHandle.AccessMode mode, MethodType type) {
        if (handle.accessModeType(mode) != type) {
            throw Invokers.newWrongMethodTypeException(handle.accessModeType(mode), type);
        }
    }

    /** Checks what the bootstrap method of an invokedynamic instruction has returned. */
    static CallSite checkCallSite(Object result, MethodType type) {
        if (!(result instanceof CallSite site)) {
            throw new ClassCastException(
                    "CallSite bootstrap method failed to produce an instance of CallSite");
        }
        if (site.getTarget().type() != type) {
            throw new WrongMethodTypeException(site.getTarget() + " should be of type " + type);
        }
        return site;
    }

    static Object invokeDynamic(CallSite site, Object[] arguments) throws Throwable {
        return codeOf(site.getTarget()).call(arguments);
    }

    /** Takes a handle, then arguments of this type. */
    static MethodHandle invoker(MethodType type, boolean isExact) {
        return make(type.invokerType(), arguments -> {
            MethodHandle handle = (MethodHandle)arguments[0];
            Object[] rest = Arguments.dropFirst(arguments);
            return isExact ? invokeExact(handle, type, rest) : invoke(handle, type, rest);
        });
    }

    /** Takes a var handle, then arguments of this type. */
    static MethodHandle accessInvoker(VarHandle.AccessMode mode, MethodType type, boolean isExact) {
        MethodType withHandle = type.insertParameterTypes(0, VarHandle.class);
        return make(withHandle, arguments -> {
            if (isExact) {
                checkExactAccess((VarHandle)arguments[0], mode, type);
            }
            return accessAdapted(mode, withHandle, arguments);
        });
    }

    static MethodHandle dynamicInvoker(CallSite site) {
        return make(site.type(), arguments -> invokeDynamic(site, arguments));
    }

    static MethodHandle unlinked(MethodType type) {
        return make(type, arguments -> { throw new IllegalStateException("uninitialized call site"); });
    }

    /** `pieces` has the text before each argument, and that after the last. */
    static MethodHandle concatenation(MethodType type, String[] pieces) {
        return make(type, arguments -> {
            StringBuilder text = new StringBuilder(pieces[0]);
            for (int i = 0; i < arguments.length; i++) {
                text.append(arguments[i]).append(pieces[i + 1]);
            }
            return text.toString();
        });
    }

    static BoundMethodHandle insert(MethodHandle target, int position, Object[] values) {
        return make(target.type().dropParameterTypes(position, position + values.length),
                codeOf(target).insert(position, values));
    }
}
