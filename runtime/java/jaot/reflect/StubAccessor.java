package jaot.reflect;

import jaot.abi.Intrinsics;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstructorAccessor;
import jdk.internal.reflect.MethodAccessor;

/** Checks and converts the arguments of a reflective call, and passes them to the member's stub. */
public final class StubAccessor implements MethodAccessor, ConstructorAccessor {
    private final Executable member;
    private final Class<?> owner;
    private final Class<?>[] parameters;
    private final int slot;

    public StubAccessor(Executable member) {
        this.member = member;
        owner = member.getDeclaringClass();
        parameters = member.getParameterTypes();
        slot = Members.slotOf(member);
    }

    @Override
    public Object invoke(Object receiver, Object[] arguments) throws InvocationTargetException {
        boolean isStatic = Modifier.isStatic(member.getModifiers());
        if (!isStatic && !owner.isAssignableFrom(receiver.getClass())) {
            throw new IllegalArgumentException("object of type " + receiver.getClass().getName()
                                               + " is not an instance of " + owner.getName());
        }
        return call(false, isStatic, receiver, arguments);
    }

    /** The callee finds its caller on the stack, where the frames of reflection do not count. */
    @Override
    public Object invoke(Object receiver, Object[] arguments, Class<?> caller)
            throws InvocationTargetException {
        return invoke(receiver, arguments);
    }

    @Override
    public Object newInstance(Object[] arguments) throws InstantiationException, InvocationTargetException {
        if (Modifier.isAbstract(owner.getModifiers())) {
            throw new InstantiationException();
        }
        return call(true, true, null, arguments);
    }

    private long stub(boolean isConstructor) {
        long stub = Intrinsics.isBuildTime() ? Metadata.makeStub(owner, isConstructor, slot)
                                             : (isConstructor ? MemberTable.constructorsOf(owner)
                                                              : MemberTable.methodsOf(owner))
                                                       .stubs[slot];
        if (stub == 0) {
            throw new LeftOutError(
                    "the code of " + owner.getName() + "." + Members.tableOf(member).name(slot),
                    owner.getName());
        }
        return stub;
    }

    private Object call(boolean isConstructor, boolean initializes, Object receiver, Object[] arguments)
            throws InvocationTargetException {
        long stub = Intrinsics.isOpenWorld() ? 0 : stub(isConstructor);
        // Outside the try, because the failure of an initialiser is not wrapped.
        if (initializes) {
            Unsafe.getUnsafe().ensureClassInitialized(owner);
        }
        Object[] converted = convert(arguments, parameters);
        try {
            return Intrinsics.isOpenWorld()
                    ? MemberTable.linkedMethod(owner, isConstructor, slot).invoke(receiver, converted, false)
                    : Intrinsics.callStub(stub, receiver, converted);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    static Object[] convert(Object[] arguments, Class<?>[] parameters) {
        int count = arguments == null ? 0 : arguments.length;
        if (count != parameters.length) {
            throw new IllegalArgumentException(
                    "wrong number of arguments: " + count + " expected: " + parameters.length);
        }
        Object[] converted = new Object[count];
        for (int i = 0; i < count; i++) {
            converted[i] = convert(arguments[i], parameters[i]);
        }
        return converted;
    }

    private static Object convert(Object argument, Class<?> type) {
        if (argument == null) {
            if (type.isPrimitive()) {
                throw new IllegalArgumentException(new NullPointerException());
            }
            return null;
        }
        Object converted = type.isInstance(argument) ? argument : Boxes.widen(argument, type);
        if (converted == null) {
            throw new IllegalArgumentException("argument type mismatch");
        }
        return converted;
    }
}
