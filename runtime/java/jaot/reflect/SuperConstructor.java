package jaot.reflect;

import jaot.abi.Intrinsics;
import jaot.boot.BuildTime;
import jaot.gates.Features;
import jaot.objects.ClassRecords;
import java.lang.ref.FinalizerPatch;
import java.lang.reflect.Constructor;
import jdk.internal.misc.Unsafe;

/** Makes an object as deserialization does: it allocates one class and runs a superclass's constructor. */
public final class SuperConstructor implements Construction {
    private final Class<?> type;
    private final Constructor<?> constructor;

    public SuperConstructor(Class<?> type, Constructor<?> constructor) {
        if (Intrinsics.isBuildTime()) {
            BuildTime.waitForRunTime("it uses serialization");
        }
        if (type.isInterface() || !constructor.getDeclaringClass().isAssignableFrom(type)) {
            throw new UnsupportedOperationException(constructor + " not a superclass of " + type.getName());
        }
        Unsafe.getUnsafe().ensureClassInitialized(type);
        this.type = type;
        this.constructor = constructor;
    }

    private long exactStub(int slot) {
        long[] stubs = Members.tableOf(constructor).exactStubs;
        if (stubs == null || stubs[slot] == 0) {
            throw new LeftOutError("the code of " + constructor, type.getName());
        }
        return stubs[slot];
    }

    @Override
    public Object newInstance(Object[] arguments) throws InstantiationException {
        Object[] converted = ReflectiveCall.convert(arguments, constructor.getParameterTypes());
        Object instance = Unsafe.getUnsafe().allocateInstance(type);
        // Otherwise the constructor registers it.
        if (Features.finalizedCopies && ClassRecords.hasFinalizer(type)
                && !ClassRecords.hasFinalizer(constructor.getDeclaringClass())) {
            FinalizerPatch.track(instance);
        }
        int slot = Members.slotOf(constructor);
        if (Intrinsics.isOpenWorld()) {
            MemberTable.linkedMethod(constructor.getDeclaringClass(), true, slot)
                    .invoke(instance, converted, true);
        } else {
            Intrinsics.callStub(exactStub(slot), instance, converted);
        }
        return instance;
    }
}
