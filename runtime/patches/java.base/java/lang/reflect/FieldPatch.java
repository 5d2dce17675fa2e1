package java.lang.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.MemberTable;

@Patch(Field.class)
public final class FieldPatch {
    @Alias Class<?> clazz;
    @Alias public int slot;

    @Alias
    public FieldPatch(Class<?> owner, String name, Class<?> type, int modifiers, boolean trustedFinal,
            int slot, String signature, byte[] annotations) {}

    @Replace
    byte[] getTypeAnnotationBytes0() {
        return MemberTable.fieldsOf(clazz).typeAnnotations(slot);
    }
}
