package jaot.bootstrap;

import jaot.classfile.Descriptors;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;
import java.lang.Enum.EnumDesc;
import java.util.Objects;

/** What SwitchBootstraps would link, for a selector that is not primitive. */
final class Switches implements Routine {
    private final Object[] labels;
    /** Whether a string is the name of a constant. */
    private final boolean isOnEnum;

    private Switches(Object[] labels, boolean isOnEnum) {
        this.labels = labels;
        this.isOnEnum = isOnEnum;
    }

    /** Null if the site is unusual. */
    static Routine link(CallSites.Site site, boolean isOnEnum) {
        if (!Descriptors.kindsOf(site.descriptor()).equals("LII")) {
            return null;
        }
        Class<?> selector = Constants.classesOf(site.user(), site.descriptor())[0];
        Object[] labels = new Object[site.arguments().length];
        for (int i = 0; i < labels.length; i++) {
            Object label = labels[i] = site.constant(i);
            boolean isUsual =
                    label instanceof String
                    || (isOnEnum ? label == selector
                                 : label instanceof Class<?> type && !type.isPrimitive()
                                            || label instanceof Integer || label instanceof EnumDesc);
            if (!isUsual) {
                return null;
            }
        }
        return !isOnEnum || selector.isEnum() ? new Switches(labels, isOnEnum) : null;
    }

    /** Takes the value and the label to start from, and returns the first that matches. */
    @Override
    public long call(long arguments) {
        Object value = Values.reference(arguments, 0);
        int next = Objects.checkIndex((int)Values.argument(arguments, 1), labels.length + 1);
        if (value == null) {
            return -1;
        }
        while (next < labels.length && !matches(labels[next], value)) {
            next++;
        }
        return next;
    }

    private boolean matches(Object label, Object value) {
        if (label instanceof Class<?> type) {
            return type.isInstance(value);
        }
        if (label instanceof Integer number) {
            return value instanceof Number other ? other.intValue() == number
                                                 : value instanceof Character c && c == (int)number;
        }
        if (label instanceof EnumDesc<?> wanted) {
            return value instanceof Enum<?> constant && constant.name().equals(wanted.constantName())
                    && constant.getDeclaringClass().descriptorString().equals(
                            wanted.constantType().descriptorString());
        }
        return label.equals(isOnEnum ? ((Enum<?>)value).name() : value);
    }
}
