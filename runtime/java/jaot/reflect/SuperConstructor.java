package jaot.reflect;

import jaot.abi.Intrinsics;
import jaot.boot.BuildTime;
import jaot.gates.Features;
import jaot.objects.ClassRecords;
import java.lang.ref.FinalizerPatch;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstructorAccessor;

/** Makes an object as deserialization does: it allocates one class and runs a superclass's constructor. */
public final class SuperConstructor implements ConstructorAccessor {
    private final Class<?> type;
    private final Constructor<?> constructor;

    private SuperConstructor(Class<?> type, Constructor<?> constructor) {
        this.type = type;
        this.constructor = constructor;
    }

    public static Constructor<?> of(Class<?> type, Constructor<?> constructor) {
        if (Intrinsics.isBuildTime()) {
            BuildTime.waitForRunTime("it uses serialization");
        }
        if (type.isInterface() || !constructor.getDeclaringClass().isAssignableFrom(type)) {
            throw new UnsupportedOperationException(constructor + " not a superclass of " + type.getName());
        }
        Unsafe.getUnsafe().ensureClassInitialized(type);
        Constructor<?> copy = SharedSecrets.getJavaLangReflectAccess().newConstructorWithAccessor(
                constructor, new SuperConstructor(type, constructor));
        copy.setAccessible(true);
        return copy;
    }

    private long exactStub(int slot) {
        long[] stubs = Members.tableOf(constructor).exactStubs;
        if (stubs == null || stubs[slot] == 0) {
            throw new LeftOutError("the code of " + constructor, type.getName());
        }
        return stubs[slot];
    }

    @Override
    public Object newInstance(Object[] arguments) throws InstantiationException, InvocationTargetException {
        Object[] converted = StubAccessor.convert(arguments, constructor.getParameterTypes());
        Object instance = Unsafe.getUnsafe().allocateInstance(type);
        // Otherwise the constructor registers it.
        if (Features.finalizedCopies && ClassRecords.hasFinalizer(type)
                && !ClassRecords.hasFinalizer(constructor.getDeclaringClass())) {
            FinalizerPatch.track(instance);
        }
        int slot = Members.slotOf(constructor);
        long stub = Intrinsics.isOpenWorld() ? 0 : exactStub(slot);
        try {
            if (Intrinsics.isOpenWorld()) {
                MemberTable.linkedMethod(constructor.getDeclaringClass(), true, slot)
                        .invoke(instance, converted, true);
            } else {
                Intrinsics.callStub(stub, instance, converted);
            }
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
        return instance;
    }
}
