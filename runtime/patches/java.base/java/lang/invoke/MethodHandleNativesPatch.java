package java.lang.invoke;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.FieldOffsets;
import jaot.reflect.MemberTable;
import jaot.reflect.Members;
import jaot.reflect.MethodResolution;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

@Patch(MethodHandleNatives.class)
final class MethodHandleNativesPatch {
    // The flags of a MemberName.
    private static final int METHOD_FLAG = 0x10000;
    private static final int CONSTRUCTOR_FLAG = 0x20000;
    private static final int FIELD_FLAG = 0x40000;
    private static final int CALLER_SENSITIVE_FLAG = 0x100000;
    private static final int TRUSTED_FINAL_FLAG = 0x200000;
    private static final int KIND_SHIFT = 24;

    @Replace
    static void setCallSiteTargetNormal(CallSite site, MethodHandle target) {
        setCallSiteTargetVolatile(site, target);
    }

    @Replace
    static void setCallSiteTargetVolatile(CallSite site, MethodHandle target) {
        VarHandle.releaseFence();
        ((CallSitePatch)(Object)site).target = target;
        VarHandle.fullFence();
    }

    // Resolves the members that method handles and var handles name.

    @Replace
    static void init(MemberNamePatch member, Object reflected) {
        if (reflected instanceof Field field) {
            bindField(member, field.getDeclaringClass(), Members.slotOf(field), false);
        } else if (reflected instanceof Executable called) {
            bindMethod(member, called.getDeclaringClass(), Members.tableOf(called), Members.slotOf(called),
                    called instanceof Method ? METHOD_FLAG : CONSTRUCTOR_FLAG, false);
        }
    }

    /** Lookup checks the access to a field afterwards. */
    @Replace
    static MemberNamePatch resolve(
            MemberNamePatch member, Class<?> caller, int lookupMode, boolean speculative) {
        if (member.type instanceof MethodType type) {
            return resolveMethod(member, type, caller, speculative);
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

    private static MemberNamePatch resolveMethod(
            MemberNamePatch member, MethodType type, Class<?> caller, boolean speculative) {
        int kind = member.flags >>> KIND_SHIFT;
        MethodResolution found = new MethodResolution(member.clazz, member.name, type);
        LinkageError error = found.resolve(kind, caller);
        if (error == null) {
            bindMethod(member, found.owner, found.table, found.slot,
                    member.flags & (METHOD_FLAG | CONSTRUCTOR_FLAG),
                    kind == MethodHandleInfo.REF_invokeSpecial);
            return member;
        }
        if (speculative) {
            return null;
        }
        throw error;
    }

    private static void bindMethod(MemberNamePatch member, Class<?> owner, MemberTable table, int slot,
            int sort, boolean isSpecial) {
        int kind = owner.isInterface() ? MethodHandleInfo.REF_invokeInterface
                                       : MethodHandleInfo.REF_invokeVirtual;
        // As in HotSpot, whose messages show the kind, a call that needs no dispatch counts as special.
        if (table.has(slot, Modifier.STATIC)) {
            kind = MethodHandleInfo.REF_invokeStatic;
        } else if (isSpecial || sort == CONSTRUCTOR_FLAG || table.has(slot, Modifier.PRIVATE | Modifier.FINAL)
                   || Modifier.isFinal(owner.getModifiers())) {
            kind = MethodHandleInfo.REF_invokeSpecial;
        }
        member.clazz = owner;
        member.flags = table.modifiers(slot) | sort | kind << KIND_SHIFT
                       | (table.has(slot, MemberTable.CALLER_SENSITIVE) ? CALLER_SENSITIVE_FLAG : 0);
    }

    /** JVMS 5.4.3.2. */
    private static boolean searchField(MemberNamePatch member, Class<?> owner) {
        int slot = slotIn(member, owner);
        if (slot >= 0) {
            bindField(member, owner, slot, member.flags >>> KIND_SHIFT >= MethodHandleInfo.REF_putField);
            return true;
        }
        for (Class<?> implemented : ClassPatch.of(owner).getInterfaces0()) {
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
