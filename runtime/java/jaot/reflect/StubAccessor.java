package jaot.reflect;

import jaot.abi.Intrinsics;
import jaot.abi.Raw;
import jaot.annotation.Reset;
import jaot.annotation.RunsOften;
import jaot.interpreter.Slots;
import jaot.interpreter.Values;
import jaot.link.LinkedMethod;
import jaot.objects.Allocation;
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
    private final boolean isStatic;
    /** In an open build, from the first call on. */
    @Reset private LinkedMethod linked;

    public StubAccessor(Executable member) {
        this.member = member;
        owner = member.getDeclaringClass();
        parameters = member.getParameterTypes();
        slot = Members.slotOf(member);
        isStatic = Modifier.isStatic(member.getModifiers());
    }

    @Override
    @RunsOften
    public Object invoke(Object receiver, Object[] arguments) throws InvocationTargetException {
        if (!isStatic && receiver.getClass() != owner && !owner.isInstance(receiver)) {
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
        if (Intrinsics.isOpenWorld()) {
            return callLinked(isConstructor, receiver, arguments);
        }
        Object[] converted = convert(arguments, parameters);
        try {
            return Intrinsics.callStub(stub, receiver, converted);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    /** Each argument goes straight to its slot, so that the call allocates nothing. */
    @RunsOften
    private Object callLinked(boolean isConstructor, Object receiver, Object[] arguments)
            throws InvocationTargetException {
        LinkedMethod method = linked;
        if (method == null) {
            linked = method = MemberTable.linkedMethod(owner, isConstructor, slot);
        }
        checkCount(arguments, parameters);
        String kinds = method.kinds();
        int first = isStatic ? 0 : 1;
        long mark = Slots.top();
        long slots = Slots.push(first + parameters.length);
        try {
            for (int i = 0; i < parameters.length; i++) {
                Raw.putLong(slots + (long)(first + i) * Slots.SIZE,
                        Values.unbox(kinds.charAt(first + i), convert(arguments[i], parameters[i])));
            }
            try {
                Object self = isConstructor ? Allocation.newInstance(owner) : receiver;
                if (!isStatic) {
                    Raw.putLong(slots, Intrinsics.addressOf(self));
                }
                long result = (isStatic ? method : method.selectFor(self)).call(slots);
                return isConstructor ? self : Values.box(kinds.charAt(first + parameters.length), result);
            } catch (Throwable thrown) {
                throw new InvocationTargetException(thrown);
            }
        } finally {
            Slots.popTo(mark);
        }
    }

    private static void checkCount(Object[] arguments, Class<?>[] parameters) {
        int count = arguments == null ? 0 : arguments.length;
        if (count != parameters.length) {
            throw new IllegalArgumentException(
                    "wrong number of arguments: " + count + " expected: " + parameters.length);
        }
    }

    static Object[] convert(Object[] arguments, Class<?>[] parameters) {
        checkCount(arguments, parameters);
        Object[] converted = new Object[parameters.length];
        for (int i = 0; i < converted.length; i++) {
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
        Object converted = argument.getClass() == type || type.isInstance(argument)
                                   ? argument
                                   : Boxes.widen(argument, type);
        if (converted == null) {
            throw new IllegalArgumentException("argument type mismatch");
        }
        return converted;
    }
}
