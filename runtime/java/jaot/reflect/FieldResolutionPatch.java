package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.invoke.MethodHandleInfo;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** Resolves the fields that var handles name. */
@Patch(name = "java.lang.invoke.MethodHandleNatives")
final class FieldResolutionPatch {
    // The flags of a MemberName.
    private static final int FIELD_FLAG = 0x40000;
    private static final int TRUSTED_FINAL_FLAG = 0x200000;
    private static final int KIND_SHIFT = 24;

    @Replace
    static void init(MemberNamePatch member, Object reflected) {
        if (!(reflected instanceof Field field)) {
            throw Unsupported.methodHandles();
        }
        bindField(member, field.getDeclaringClass(), Members.slotOf(field), false);
    }

    /** Lookup checks access afterwards. */
    @Replace
    static MemberNamePatch resolve(
            MemberNamePatch member, Class<?> caller, int lookupMode, boolean speculative) {
        if ((member.flags & FIELD_FLAG) == 0) {
            throw Unsupported.methodHandles();
        }
        if (searchField(member, member.clazz)) {
            return member;
        }
        if (speculative) {
            return null;
        }
        throw new NoSuchFieldError(member.name);
    }

    @Replace
    static long objectFieldOffset(MemberNamePatch member) {
        return FieldOffsets.offset(member.clazz, slotIn(member, member.clazz));
    }

    @Replace
    static long staticFieldOffset(MemberNamePatch member) {
        return objectFieldOffset(member);
    }

    @Replace
    static Object staticFieldBase(MemberNamePatch member) {
        return FieldOffsets.staticsBase(member.clazz);
    }

    /** JVMS 5.4.3.2. */
    private static boolean searchField(MemberNamePatch member, Class<?> owner) {
        int slot = slotIn(member, owner);
        if (slot >= 0) {
            bindField(member, owner, slot, member.flags >>> KIND_SHIFT >= MethodHandleInfo.REF_putField);
            return true;
        }
        for (Class<?> implemented : Mirror.mirrorOf(owner).getInterfaces0()) {
            if (searchField(member, implemented)) {
                return true;
            }
        }
        return owner.getSuperclass() != null && searchField(member, owner.getSuperclass());
    }

    private static int slotIn(MemberNamePatch member, Class<?> owner) {
        return MemberTable.fieldsOf(owner).findField(member.name, (Class<?>)member.type);
    }

    private static void bindField(MemberNamePatch member, Class<?> owner, int slot, boolean isSetter) {
        MemberTable table = MemberTable.fieldsOf(owner);
        int kind = isSetter ? MethodHandleInfo.REF_putField : MethodHandleInfo.REF_getField;
        // Each static kind follows its instance kind.
        if (table.has(slot, Modifier.STATIC)) {
            kind++;
        }
        member.clazz = owner;
        member.flags = table.modifiers(slot) | FIELD_FLAG | kind << KIND_SHIFT
                       | (table.has(slot, MemberTable.TRUSTED_FINAL) ? TRUSTED_FINAL_FLAG : 0);
    }
}
