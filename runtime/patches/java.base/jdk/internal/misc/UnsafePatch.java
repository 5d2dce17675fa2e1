package jdk.internal.misc;

import jaot.abi.Layout;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.Target;
import jaot.exceptions.MemoryFaults;
import jaot.link.Definitions;
import jaot.objects.Allocation;
import jaot.objects.ArrayClasses;
import jaot.objects.ClassInitialization;
import jaot.posix.Libc;
import jaot.reflect.FieldOffsets;
import jaot.reflect.Kept;
import jaot.reflect.MemberTable;
import jaot.threads.Parking;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.security.ProtectionDomain;

@Patch(Unsafe.class)
final class UnsafePatch {
    // The natives of Unsafe for objects, classes and threads.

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
        return !ClassPatch.of(type).initialized;
    }

    @Replace
    void ensureClassInitialized0(Class<?> type) {
        Kept.requireInitializer(type);
        ClassInitialization.initialize(type);
    }

    @Replace
    int arrayBaseOffset0(Class<?> arrayClass) {
        checkArrayClass(arrayClass);
        return (int)Layout.ARRAY_ELEMENTS;
    }

    @Replace
    int arrayIndexScale0(Class<?> arrayClass) {
        checkArrayClass(arrayClass);
        return ArrayClasses.elementSize(arrayClass.getComponentType());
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

    // The natives of Unsafe for blocks of memory. A null base makes the offset an address.

    @Replace
    long allocateMemory0(long size) {
        return malloc(size);
    }

    @Replace
    long reallocateMemory0(long address, long size) {
        return realloc(address, size);
    }

    @Replace
    void freeMemory0(long address) {
        free(address);
    }

    @Replace
    void setMemory0(Object base, long offset, long size, byte value) {
        fillBytes(base, offset, size, value);
        MemoryFaults.check();
    }

    @Replace
    void copyMemory0(Object source, long sourceOffset, Object target, long targetOffset, long size) {
        moveBytes(source, sourceOffset, target, targetOffset, size);
        MemoryFaults.check();
    }

    @Replace
    void copySwapMemory0(
            Object source, long sourceOffset, Object target, long targetOffset, long size, long elementSize) {
        moveBytes(source, sourceOffset, target, targetOffset, size);
        swapBytes(target, targetOffset, size, elementSize);
        MemoryFaults.check();
    }

    @CFunction("malloc") private static native long malloc(long size);

    @CFunction("realloc") private static native long realloc(long address, long size);

    @CFunction("free") private static native void free(long address);

    @CFunction("jaot_fill_bytes")
    private static native void fillBytes(Object base, long offset, long size, int value);

    @CFunction("jaot_move_bytes")
    private static native void moveBytes(
            Object source, long sourceOffset, Object target, long targetOffset, long size);

    @CFunction("jaot_swap_bytes")
    private static native void swapBytes(Object base, long offset, long size, long elementSize);

    // The offsets of fields.

    @Replace
    long objectFieldOffset0(Field field) {
        requireStatic(field, false);
        return FieldOffsets.offset(field);
    }

    @Replace
    long objectFieldOffset1(Class<?> owner, String name) {
        int slot = MemberTable.fieldsOf(owner).findField(name, null);
        if (slot < 0) {
            throw new InternalError();
        }
        return FieldOffsets.offset(owner, slot);
    }

    @Replace
    long staticFieldOffset0(Field field) {
        requireStatic(field, true);
        return FieldOffsets.offset(field);
    }

    @Replace
    Object staticFieldBase0(Field field) {
        requireStatic(field, true);
        return FieldOffsets.staticsBase(field.getDeclaringClass());
    }

    @Replace
    Class<?> defineClass0(
            String name, byte[] bytes, int offset, int length, ClassLoader loader, ProtectionDomain domain) {
        return Definitions.define(loader, name, bytes, offset, length, domain);
    }

    private static void requireStatic(Field field, boolean expected) {
        if (Modifier.isStatic(field.getModifiers()) != expected) {
            throw new IllegalArgumentException();
        }
    }

    @Replace("On AArch64 it depends on the kernel.")
    int pageSize() {
        return Target.IS_AARCH64 ? Libc.getpagesize() : Target.X86_64_PAGE_SIZE;
    }
}
