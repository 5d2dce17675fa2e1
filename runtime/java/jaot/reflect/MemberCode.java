package jaot.reflect;

import jaot.abi.Intrinsics;
import jaot.annotation.Reset;
import jaot.boot.BuildTime;
import jaot.invoke.Code;
import jaot.link.LinkedMethod;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;

/** The code of a direct handle to a method or constructor. One in the image keeps its member. */
public final class MemberCode implements Code {
    private final Class<?> owner;
    private final boolean isConstructor;
    private final int slot;
    private final MemberTable table;
    private final boolean hasReceiver;
    /** Whether the call ignores methods that override. */
    private final boolean isExact;
    /** In an open build, from the first call on. */
    @Reset private LinkedMethod linked;

    public MemberCode(Class<?> owner, String name, MethodType type, boolean isExact) {
        this.owner = owner;
        this.isExact = isExact;
        isConstructor = name.equals("<init>");
        table = isConstructor ? MemberTable.constructorsOf(owner) : MemberTable.methodsOf(owner);
        slot = find(table, name, type);
        hasReceiver = !isConstructor && !table.has(slot, Modifier.STATIC);
    }

    /** The slot of a method or constructor, or -1. */
    static int find(MemberTable table, String name, MethodType type) {
        for (int slot = 0; slot < table.size(); slot++) {
            if (name.equals(table.name(slot))
                    && table.hasTypes(slot, type.returnType(), type.parameterArray())) {
                return slot;
            }
        }
        return -1;
    }

    @Override
    public Object call(Object[] arguments) throws InstantiationException {
        if (!hasReceiver) {
            if (isConstructor && Modifier.isAbstract(owner.getModifiers())) {
                throw new InstantiationException(owner.getName());
            }
            return invoke(null, arguments);
        }
        Object receiver = arguments[0];
        if (receiver == null) {
            throw new NullPointerException();
        }
        // Takes the receiver out of the array. The stub ignores the element that is left over at the end.
        for (int i = 1; i < arguments.length; i++) {
            arguments[i - 1] = arguments[i];
        }
        return invoke(receiver, arguments);
    }

    private Object invoke(Object receiver, Object[] arguments) {
        if (!Intrinsics.isOpenWorld()) {
            return Intrinsics.callStub(stub(), receiver, arguments);
        }
        LinkedMethod method = linked;
        if (method == null) {
            linked = method = MemberTable.linkedMethod(owner, isConstructor, slot);
        }
        return method.invoke(receiver, arguments, isExact);
    }

    private long stub() {
        if (Intrinsics.isBuildTime()) {
            if (isExact) {
                BuildTime.waitForRunTime("it calls a handle for invokespecial");
            }
            return Metadata.makeStub(owner, isConstructor, slot);
        }
        // A method that nothing overrides has no exact stub.
        if (isExact && table.exactStubs != null && table.exactStubs[slot] != 0) {
            return table.exactStubs[slot];
        }
        if (table.stubs[slot] == 0) {
            throw new LeftOutError(
                    "the code of " + owner.getName() + "." + table.name(slot), owner.getName());
        }
        return table.stubs[slot];
    }
}
