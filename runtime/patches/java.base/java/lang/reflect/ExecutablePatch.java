package java.lang.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.MemberTable;
import jaot.reflect.Members;

@Patch(Executable.class)
final class ExecutablePatch {
    @Replace
    Parameter[] getParameters0() {
        Executable member = (Executable)(Object)this;
        MemberTable table = Members.tableOf(member);
        Object[] names = table.parameterNames(Members.slotOf(member));
        if (names == null) {
            return null;
        }
        char[] modifiers = table.parameterModifiers(Members.slotOf(member));
        Parameter[] parameters = new Parameter[names.length];
        for (int i = 0; i < names.length; i++) {
            parameters[i] = (Parameter)(Object) new ParameterPatch((String)names[i], modifiers[i], member, i);
        }
        return parameters;
    }

    @Replace
    byte[] getTypeAnnotationBytes0() {
        Executable member = (Executable)(Object)this;
        return Members.tableOf(member).typeAnnotations(Members.slotOf(member));
    }
}
