package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.reflect.Field;

@Patch(Field.class)
final class FieldPatch {
    @Alias Class<?> clazz;
    @Alias int slot;

    @Alias
    FieldPatch(Class<?> owner, String name, Class<?> type, int modifiers, boolean trustedFinal, int slot,
            String signature, byte[] annotations) {}

    @Replace
    byte[] getTypeAnnotationBytes0() {
        return MemberTable.fieldsOf(clazz).typeAnnotations(slot);
    }
}
