package jaot.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.ConstructorPatch;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.FieldPatch;
import java.lang.reflect.Method;
import java.lang.reflect.MethodPatch;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.RecordComponentPatch;

/** Makes the root objects of java.lang.reflect from member tables. */
public final class Members {
    private Members() {}

    public static Field[] fields(Class<?> owner, boolean publicOnly) {
        MemberTable table = MemberTable.fieldsOf(owner);
        Field[] fields = new Field[table.size()];
        int count = 0;
        for (int slot = 0; slot < fields.length; slot++) {
            if (!publicOnly || table.has(slot, Modifier.PUBLIC)) {
                fields[count++] = (Field)(Object) new FieldPatch(owner, table.name(slot), table.type(slot),
                        table.modifiers(slot), table.has(slot, MemberTable.TRUSTED_FINAL), slot,
                        table.signature(slot), table.annotations(slot));
            }
        }
        return Metadata.trim(fields, new Field[count]);
    }

    public static Method[] methods(Class<?> owner, boolean publicOnly) {
        MemberTable table = MemberTable.methodsOf(owner);
        Method[] methods = new Method[table.size()];
        int count = 0;
        for (int slot = 0; slot < methods.length; slot++) {
            if (!publicOnly || table.has(slot, Modifier.PUBLIC)) {
                methods[count++] = method(owner, table, slot);
            }
        }
        return Metadata.trim(methods, new Method[count]);
    }

    private static Method method(Class<?> owner, MemberTable table, int slot) {
        return (Method)(Object) new MethodPatch(owner, table.name(slot), table.parameterTypes(slot),
                table.type(slot), table.exceptionTypes(slot), table.modifiers(slot), slot,
                table.signature(slot), table.annotations(slot), table.parameterAnnotations(slot),
                table.annotationDefault(slot));
    }

    public static Constructor<?>[] constructors(Class<?> owner, boolean publicOnly) {
        MemberTable table = MemberTable.constructorsOf(owner);
        Constructor<?>[] constructors = new Constructor<?>[table.size()];
        int count = 0;
        for (int slot = 0; slot < constructors.length; slot++) {
            if (!publicOnly || table.has(slot, Modifier.PUBLIC)) {
                constructors[count++] = (Constructor<?>)(Object) new ConstructorPatch(owner,
                        table.parameterTypes(slot), table.exceptionTypes(slot), table.modifiers(slot), slot,
                        table.signature(slot), table.annotations(slot), table.parameterAnnotations(slot));
            }
        }
        return Metadata.trim(constructors, new Constructor<?>[count]);
    }

    public static RecordComponent[] recordComponents(Class<?> owner, MemberTable table) {
        RecordComponent[] components = new RecordComponent[table.size()];
        for (int slot = 0; slot < components.length; slot++) {
            RecordComponentPatch component = new RecordComponentPatch();
            component.clazz = owner;
            component.name = table.name(slot);
            component.type = table.type(slot);
            component.accessor = accessor(owner, component.name, component.type);
            component.signature = table.signature(slot);
            component.annotations = table.annotations(slot);
            component.typeAnnotations = table.typeAnnotations(slot);
            components[slot] = (RecordComponent)(Object)component;
        }
        return components;
    }

    private static Method accessor(Class<?> owner, String name, Class<?> type) {
        MemberTable table = MemberTable.methodsOf(owner);
        for (int slot = 0; slot < table.size(); slot++) {
            if (name.equals(table.name(slot)) && table.type(slot) == type
                    && table.parameterTypes(slot).length == 0) {
                return method(owner, table, slot);
            }
        }
        return null;
    }

    public static MemberTable tableOf(Executable member) {
        Class<?> owner = member.getDeclaringClass();
        return member instanceof Method ? MemberTable.methodsOf(owner) : MemberTable.constructorsOf(owner);
    }

    public static int slotOf(Executable member) {
        return member instanceof Method ? ((MethodPatch)(Object)member).slot
                                        : ((ConstructorPatch)(Object)member).slot;
    }

    public static int slotOf(Field field) {
        return ((FieldPatch)(Object)field).slot;
    }
}
