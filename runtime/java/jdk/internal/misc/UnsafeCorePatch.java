package jdk.internal.misc;

import jaot.abi.Layout;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.objects.Allocation;
import jaot.objects.ClassInitialization;
import jaot.reflect.Kept;
import jaot.threads.Parking;
import java.lang.reflect.Modifier;

/** The natives of Unsafe for objects, classes and threads. */
@Patch(Unsafe.class)
final class UnsafeCorePatch {
    @Replace
    Object allocateInstance(Class<?> type) throws InstantiationException, IllegalAccessException {
        // Interfaces, arrays and primitive types are abstract too.
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new InstantiationException(type.isPrimitive() ? null : type.getName());
        }
        if (type == Class.class) {
            throw new IllegalAccessException(type.getName());
        }
        Kept.requireInstances(type);
        ClassInitialization.initialize(type);
        return Allocation.newInstance(type);
    }

    @Replace
    void throwException(Throwable exception) throws Throwable {
        throw exception;
    }

    @Replace
    boolean shouldBeInitialized0(Class<?> type) {
        return !ClassRecordPatch.of(type).initialized;
    }

    @Replace
    void ensureClassInitialized0(Class<?> type) {
        Kept.requireInitializer(type);
        ClassInitialization.initialize(type);
    }

    @Replace
    int arrayBaseOffset0(Class<?> arrayClass) {
        checkArrayClass(arrayClass);
        return Layout.ARRAY_ELEMENTS;
    }

    @Replace
    int arrayIndexScale0(Class<?> arrayClass) {
        checkArrayClass(arrayClass);
        return Layout.elementSize(arrayClass.getComponentType());
    }

    /** HotSpot means to throw InvalidClassException, but looks for it in the wrong package. */
    private static void checkArrayClass(Class<?> type) {
        if (!type.isArray()) {
            throw new NoClassDefFoundError("java/lang/InvalidClassException");
        }
    }

    @Replace
    void park(boolean isAbsolute, long time) {
        Parking.park(isAbsolute, time);
    }

    @Replace
    void unpark(Object thread) {
        if (thread != null) {
            Parking.unpark((Thread)thread);
        }
    }

    @Replace
    int getLoadAverage0(double[] averages, int count) {
        return readLoadAverages(averages, count);
    }

    @CFunction("getloadavg") private static native int readLoadAverages(double[] averages, int count);
}
