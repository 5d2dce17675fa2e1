package jaot.bootstrap;

import jaot.annotation.RunsOften;
import jaot.classfile.Descriptors;
import jaot.exceptions.Faults;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;
import jaot.link.LinkedClass;
import jaot.link.LinkedMethod;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.invoke.RunTimeLinks;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Modifier;
import java.util.Objects;

/** The calls of method handles and var handles that interpreted code makes. */
public final class HandleCalls {
    private HandleCalls() {}

    /** Takes the signature-polymorphic method, and the descriptor of the call. */
    public static Routine link(LinkedClass user, LinkedMethod declared, String descriptor) {
        if (!declared.is(Modifier.PUBLIC)) {
            throw new IllegalAccessError("MethodHandle." + declared.name
                                         + " serves lambda forms, and jaot's method handles have none");
        }
        MethodType type = Constants.methodType(user, descriptor);
        String kinds = "L" + Descriptors.kindsOf(descriptor);
        char result = kinds.charAt(kinds.length() - 1);
        if (declared.owner.type == VarHandle.class) {
            return new Access(VarHandle.AccessMode.valueFromMethodName(declared.name), type, kinds);
        }
        boolean isExact = declared.name.equals("invokeExact");
        return arguments
                -> Values.unbox(result, RunTimeLinks.invoke((MethodHandle)Values.reference(arguments, 0),
                                                type, isExact, Values.boxAll(kinds, arguments, 1)));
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
        private Direct last = new Direct(null, null);

        Access(VarHandle.AccessMode mode, MethodType type, String kinds) {
            this.mode = mode;
            this.kinds = kinds;
            withHandle = type.insertParameterTypes(0, VarHandle.class);
            result = kinds.charAt(kinds.length() - 1);
        }

        @Override
        @RunsOften
        public long call(long arguments) throws Throwable {
            Class<?> implementation = RunTimeLinks.directImplementation(
                    (VarHandle)Objects.requireNonNull(Values.reference(arguments, 0)));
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
            Object value = result == 'L' ? Values.box(result, bits) : null;
            if (value != null && !withHandle.returnType().isInstance(value)) {
                throw Faults.classCast(value, withHandle.returnType());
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
