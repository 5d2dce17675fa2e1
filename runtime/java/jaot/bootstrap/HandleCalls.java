package jaot.bootstrap;

import jaot.annotation.RunsOften;
import jaot.classfile.Descriptors;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;
import jaot.link.LinkedClass;
import jaot.link.LinkedMethod;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.invoke.RunTimeLinks;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Modifier;
import java.util.function.Supplier;

/** The calls of method handles and var handles that interpreted code makes. */
public final class HandleCalls {
    private HandleCalls() {}

    /** Takes the signature-polymorphic method, the descriptor of the call, and what a null handle throws. */
    public static Routine link(
            LinkedClass user, LinkedMethod declared, String descriptor, Supplier<Throwable> ifNull) {
        if (!declared.is(Modifier.PUBLIC)) {
            throw new IllegalAccessError("MethodHandle." + declared.name
                                         + " serves lambda forms, and jaot's method handles have none");
        }
        MethodType type = Constants.methodType(user, descriptor);
        String kinds = "L" + Descriptors.kindsOf(descriptor);
        char result = kinds.charAt(kinds.length() - 1);
        if (declared.owner.type == VarHandle.class) {
            return new Access(VarHandle.AccessMode.valueFromMethodName(declared.name), type, kinds, ifNull);
        }
        boolean isExact = declared.name.equals("invokeExact");
        return arguments
                -> Values.unbox(result, RunTimeLinks.invoke((MethodHandle)handleIn(arguments, ifNull), type,
                                                isExact, Values.boxAll(kinds, arguments, 1)));
    }

    private static Object handleIn(long arguments, Supplier<Throwable> ifNull) throws Throwable {
        Object handle = Values.reference(arguments, 0);
        if (handle == null) {
            throw ifNull.get();
        }
        return handle;
    }

    /**
     * The JDK's static method for a mode of the var handles of one class, or null. A negative count of
     * arguments matches any.
     */
    public static LinkedMethod findAccess(Class<?> implementation, String mode, int count) {
        for (LinkedClass owner = LinkedClass.of(implementation);
                owner.type != VarHandle.class && owner.type != Object.class; owner = owner.superclass()) {
            for (LinkedMethod method : owner.methods) {
                if (method.isStatic() && method.name.equals(mode)
                        && (count < 0 || method.kinds().length() == count + 1)) {
                    return method;
                }
            }
        }
        return null;
    }

    private static final class Access implements Routine {
        /** A method that takes the arguments as they are, or null if they need conversion. */
        private record Direct(Class<?> implementation, LinkedMethod method) {}

        private final VarHandle.AccessMode mode;
        private final MethodType withHandle;
        private final String kinds;
        private final char result;
        private final Supplier<Throwable> ifNull;
        private Direct last = new Direct(null, null);

        Access(VarHandle.AccessMode mode, MethodType type, String kinds, Supplier<Throwable> ifNull) {
            this.ifNull = ifNull;
            this.mode = mode;
            this.kinds = kinds;
            withHandle = type.insertParameterTypes(0, VarHandle.class);
            result = kinds.charAt(kinds.length() - 1);
        }

        @Override
        @RunsOften
        public long call(long arguments) throws Throwable {
            Class<?> implementation =
                    RunTimeLinks.directImplementation((VarHandle)handleIn(arguments, ifNull));
            Direct direct = last;
            if (direct.implementation != implementation) {
                last = direct = new Direct(
                        implementation, implementation == null ? null : findDirect(implementation));
            }
            if (direct.method == null) {
                return Values.unbox(
                        result, RunTimeLinks.access(mode, withHandle, Values.boxAll(kinds, arguments, 0)));
            }
            long bits = direct.method.call(arguments);
            if (result == 'L') {
                withHandle.returnType().cast(Values.box(result, bits));
            }
            return bits;
        }

        /** The JDK's methods take every reference as an Object, and cast it themselves. */
        private LinkedMethod findDirect(Class<?> implementation) {
            int count = kinds.length() - 1;
            LinkedMethod method = findAccess(implementation, mode.methodName(), count);
            return method != null
                            && method.kinds().regionMatches(0, kinds, 0, result == 'V' ? count : count + 1)
                            && method.owner.initialize()
                    ? method
                    : null;
        }
    }
}
