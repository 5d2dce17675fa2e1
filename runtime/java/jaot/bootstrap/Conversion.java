package jaot.bootstrap;

import jaot.annotation.RunsOften;
import jaot.classfile.Descriptors;
import jaot.exceptions.Faults;
import jaot.interpreter.Values;
import jaot.reflect.Boxes;
import sun.invoke.util.Wrapper;

/** How a lambda adapts an argument or a result, as LambdaMetafactory describes it. */
final class Conversion {
    static final Conversion NONE = new Conversion('L', null, Object.class);

    private final char from;
    /** What the value must be an instance of, once it is boxed. Null if it is sure to be. */
    private final Class<?> cast;
    private final Class<?> target;
    private final char to;

    private Conversion(char from, Class<?> cast, Class<?> target) {
        this.from = from;
        this.cast = cast;
        this.target = target;
        to = Descriptors.kindOf(target);
    }

    /** The value is declared as `given`, and must be a `specific`. Null if that may not become a `target`. */
    static Conversion of(Class<?> given, Class<?> specific, Class<?> target) {
        boolean isValid;
        if (given == void.class || specific == void.class || given.isPrimitive() != specific.isPrimitive()) {
            isValid = false;
        } else if (target.isPrimitive()) {
            boolean isNumber = specific.isPrimitive() || Wrapper.isWrapperType(specific);
            isValid = !isNumber || Boxes.widen(Values.box(kindIn(specific), 0), target) != null;
        } else {
            isValid = target.isAssignableFrom(
                    specific.isPrimitive() ? Wrapper.asWrapperType(specific) : specific);
        }
        if (!isValid || given.isPrimitive() && given != specific) {
            return null;
        }
        Class<?> cast = specific.isAssignableFrom(given) ? null : specific;
        return cast == null && Descriptors.kindOf(given) == Descriptors.kindOf(target)
                ? NONE
                : new Conversion(Descriptors.kindOf(given), cast, target);
    }

    /** Of a primitive type, or of what a wrapper holds. */
    private static char kindIn(Class<?> type) {
        return Descriptors.kindOf(Wrapper.asPrimitiveType(type));
    }

    @RunsOften
    long apply(long bits) {
        if (this == NONE) {
            return bits;
        }
        Object value = Values.box(from, bits);
        if (cast != null && value != null && !cast.isInstance(value)) {
            throw Faults.classCast(value, cast);
        }
        if (to == 'L') {
            return Values.unbox(to, value);
        }
        if (value == null) {
            throw new NullPointerException();
        }
        Object widened = Boxes.widen(value, target);
        if (widened == null) {
            throw Faults.classCast(value, Wrapper.asWrapperType(target));
        }
        return Values.unbox(to, widened);
    }
}
