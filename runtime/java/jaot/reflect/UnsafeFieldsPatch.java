package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.security.ProtectionDomain;
import jdk.internal.misc.Unsafe;

@Patch(Unsafe.class)
final class UnsafeFieldsPatch {
    @Replace
    long objectFieldOffset0(Field field) {
        requireStatic(field, false);
        return FieldOffsets.offset(field);
    }

    @Replace
    long objectFieldOffset1(Class<?> owner, String name) {
        int slot = MemberTable.fieldsOf(owner).findField(name, null);
        if (slot < 0) {
            throw new InternalError(name);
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
        throw Unsupported.classDefinition(name);
    }

    private static void requireStatic(Field field, boolean expected) {
        if (Modifier.isStatic(field.getModifiers()) != expected) {
            throw new IllegalArgumentException();
        }
    }
}
