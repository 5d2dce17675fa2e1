package jaot.bootstrap;

import jaot.abi.Intrinsics;
import jaot.classfile.ConstantPool;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;
import jaot.link.LinkedField;
import java.lang.invoke.MethodHandleInfo;
import java.util.Objects;

/** What ObjectMethods.bootstrap would link. Boxes compare and hash as those methods must. */
final class RecordMethods {
    /** The class and the names come before the getters. */
    private static final int FIRST_GETTER = 2;

    private final Class<?> type;
    private final LinkedField[] components;

    private RecordMethods(Class<?> type, LinkedField[] components) {
        this.type = type;
        this.components = components;
    }

    /** Null if the site is unusual. */
    static Routine link(CallSites.Site site) {
        Class<?> type = site.user().type;
        if (!site.has(0, ConstantPool.CLASS) || !site.has(1, ConstantPool.STRING)
                || site.constant(0) != type) {
            return null;
        }
        LinkedField[] components = new LinkedField[site.arguments().length - FIRST_GETTER];
        StringBuilder names = new StringBuilder();
        for (int i = 0; i < components.length; i++) {
            int getter = site.arguments()[FIRST_GETTER + i];
            if (!site.has(FIRST_GETTER + i, ConstantPool.METHOD_HANDLE)
                    || site.pool().first(getter) != MethodHandleInfo.REF_getField) {
                return null;
            }
            components[i] = site.user().resolver().fieldAt(site.pool().second(getter));
            if (components[i].isStatic() || components[i].owner != site.user()) {
                return null;
            }
            names.append(i == 0 ? "" : ";").append(components[i].name);
        }
        String receiver = "(L" + site.user().name + ";";
        if (!site.descriptor().startsWith(receiver) || type.isHidden()
                || !names.toString().equals(site.constant(1))) {
            return null;
        }
        RecordMethods methods = new RecordMethods(type, components);
        return switch (site.name() + site.descriptor().substring(receiver.length())) {
            case "equalsLjava/lang/Object;)Z" -> methods::areEqual;
            case "hashCode)I" -> methods::hash;
            case "toString)Ljava/lang/String;" -> methods::describe;
            default -> null;
        };
    }

    private Object receiver(long arguments) {
        return Objects.requireNonNull(Values.reference(arguments, 0));
    }

    private Object valueOf(Object record, int position) {
        return Values.box(components[position].kind, components[position].read(record));
    }

    /** The JDK starts with the last component. */
    private long areEqual(long arguments) {
        Object record = receiver(arguments);
        Object other = Values.reference(arguments, 1);
        boolean isEqual = type.isInstance(other);
        for (int i = components.length; isEqual && record != other && i-- != 0;) {
            Object own = valueOf(record, i);
            Object theirs = valueOf(other, i);
            isEqual = own == theirs || own != null && own.equals(theirs);
        }
        return isEqual ? 1 : 0;
    }

    private long hash(long arguments) {
        Object record = receiver(arguments);
        int hash = 0;
        for (int i = 0; i < components.length; i++) {
            Object value = valueOf(record, i);
            hash = 31 * hash + (value == null ? 0 : value.hashCode());
        }
        return hash;
    }

    private long describe(long arguments) {
        Object record = receiver(arguments);
        StringBuilder text = new StringBuilder(type.getSimpleName()).append('[');
        for (int i = 0; i < components.length; i++) {
            text.append(i == 0 ? "" : ", ").append(components[i].name).append('=').append(valueOf(record, i));
        }
        return Intrinsics.addressOf(text.append(']').toString());
    }
}
