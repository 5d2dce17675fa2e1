package jaot.reflect;

import jaot.abi.Intrinsics;
import jaot.abi.Raw;
import jaot.annotation.Reset;
import jaot.annotation.RunsOften;
import jaot.annotation.RunsRarely;
import jaot.interpreter.Slots;
import jaot.interpreter.Values;
import jaot.link.LinkedMethod;
import jaot.objects.Allocation;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;
import sun.invoke.util.ValueConversionsPatch;

/**
 * Converts the arguments of a reflective call, and passes them to the member's code. The JDK's accessor has
 * checked the receiver and the number of arguments, and wraps what is thrown.
 */
public final class ReflectiveCall implements Construction {
    private final Class<?> owner;
    private final Class<?>[] parameters;
    private final int slot;
    private final boolean isStatic;
    /** In a closed build, unless this was made at build time. */
    private long stub;
    /** In an open build, from the first call on. */
    @Reset private LinkedMethod linked;

    public ReflectiveCall(Executable member) {
        owner = member.getDeclaringClass();
        parameters = member.getParameterTypes();
        slot = Members.slotOf(member);
        isStatic = Modifier.isStatic(member.getModifiers());
        // Not in the call, whose exceptions count as the member's own.
        if (!Intrinsics.isOpenWorld() && !Intrinsics.isBuildTime()) {
            stub = findStub(Members.tableOf(member));
        }
    }

    public Object invoke(Object receiver, Object[] arguments) throws Throwable {
        return call(false, receiver, arguments);
    }

    @Override
    public Object newInstance(Object[] arguments) throws Throwable {
        return call(true, null, arguments);
    }

    private long findStub(MemberTable table) {
        if (table.stubs[slot] == 0) {
            throw new LeftOutError(
                    "the code of " + owner.getName() + "." + table.name(slot), owner.getName());
        }
        return table.stubs[slot];
    }

    private long stub(boolean isConstructor) {
        if (Intrinsics.isBuildTime()) {
            return Metadata.makeStub(owner, isConstructor, slot);
        }
        return stub != 0
                ? stub
                : findStub(isConstructor ? MemberTable.constructorsOf(owner) : MemberTable.methodsOf(owner));
    }

    private Object call(boolean isConstructor, Object receiver, Object[] arguments) throws Throwable {
        // The initialiser may still have been running when this was made.
        if (isConstructor || isStatic) {
            Unsafe.getUnsafe().ensureClassInitialized(owner);
        }
        return Intrinsics.isOpenWorld()
                ? callLinked(isConstructor, receiver, arguments)
                : Intrinsics.callStub(stub(isConstructor), receiver, convert(arguments, parameters));
    }

    /** Each argument goes straight to its slot, so that the call allocates nothing. */
    @RunsOften
    private Object callLinked(boolean isConstructor, Object receiver, Object[] arguments) throws Throwable {
        LinkedMethod method = linked;
        if (method == null) {
            linked = method = MemberTable.linkedMethod(owner, isConstructor, slot);
        }
        String kinds = method.kinds();
        int first = isStatic ? 0 : 1;
        long mark = Slots.top();
        long slots = Slots.push(first + parameters.length);
        try {
            for (int i = 0; i < parameters.length; i++) {
                Raw.putLong(slots + (long)(first + i) * Slots.SIZE,
                        Values.unbox(kinds.charAt(first + i), convert(arguments[i], parameters[i])));
            }
            Object self = isConstructor ? Allocation.newInstance(owner) : receiver;
            if (!isStatic) {
                Raw.putLong(slots, Intrinsics.addressOf(self));
            }
            long result = (isStatic ? method : method.selectFor(self)).call(slots);
            return isConstructor ? self : Values.box(kinds.charAt(first + parameters.length), result);
        } finally {
            Slots.popTo(mark);
        }
    }

    static Object[] convert(Object[] arguments, Class<?>[] parameters) {
        Object[] converted = new Object[parameters.length];
        for (int i = 0; i < converted.length; i++) {
            converted[i] = convert(arguments[i], parameters[i]);
        }
        return converted;
    }

    static Object convert(Object argument, Class<?> type) {
        if (argument == null ? !type.isPrimitive()
                             : argument.getClass() == type || type.isInstance(argument)) {
            return argument;
        }
        Object widened = Boxes.widen(argument, type);
        if (widened == null) {
            throw refuse(argument, type);
        }
        return widened;
    }

    @RunsRarely
    private static RuntimeException refuse(Object argument, Class<?> type) {
        try {
            ValueConversionsPatch.check(argument, type);
        } catch (RuntimeException refusal) {
            ThreadPatch.current().refusedArgument = refusal;
            return refusal;
        }
        throw new InternalError();
    }

    /** Whether the exception is for an argument that did not convert, and not one that the member threw. */
    public static boolean isRefusal(RuntimeException exception) {
        ThreadPatch thread = ThreadPatch.current();
        boolean isRefusal = thread.refusedArgument == exception;
        thread.refusedArgument = null;
        return isRefusal;
    }
}
