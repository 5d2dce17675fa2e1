package jaot.reflect;

import jaot.abi.Intrinsics;
import java.lang.reflect.Field;

/** Where fields are, for Unsafe. */
public final class FieldOffsets {
    private FieldOffsets() {}

    public static long offset(Class<?> owner, int slot) {
        if (Intrinsics.isBuildTime()) {
            return Metadata.takeOffset(owner, slot);
        }
        MemberTable table = MemberTable.fieldsOf(owner);
        if (table.offsets[slot] == 0) {
            throw new LeftOutError("the field " + owner.getName() + "." + table.name(slot), owner.getName());
        }
        return table.offsets[slot];
    }

    public static long offset(Field field) {
        return offset(field.getDeclaringClass(), Members.slotOf(field));
    }

    public static Object staticsBase(Class<?> owner) {
        return MemberTable.fieldsOf(owner).staticsBase;
    }
}
