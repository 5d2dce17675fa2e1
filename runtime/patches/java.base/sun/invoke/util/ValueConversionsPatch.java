package sun.invoke.util;

import jaot.annotation.Patch;

/** The JDK's own methods do the work, since the messages of their exceptions name their code. */
@Patch(ValueConversions.class)
public final class ValueConversionsPatch {
    /** Throws what a method handle would, for a value that does not convert to the type. */
    public static void check(Object value, Class<?> type) {
        if (type.isPrimitive()) {
            convert(value, type, false);
        } else {
            type.cast(value);
        }
    }

    /** Gives the value in the box of a primitive type. Unless it casts, it only widens. */
    public static Object convert(Object value, Class<?> type, boolean casts) {
        if (type == int.class) {
            return ValueConversions.unboxInteger(value, casts);
        }
        if (type == long.class) {
            return ValueConversions.unboxLong(value, casts);
        }
        if (type == boolean.class) {
            return ValueConversions.unboxBoolean(value, casts);
        }
        if (type == double.class) {
            return ValueConversions.unboxDouble(value, casts);
        }
        if (type == float.class) {
            return ValueConversions.unboxFloat(value, casts);
        }
        if (type == char.class) {
            return ValueConversions.unboxCharacter(value, casts);
        }
        if (type == short.class) {
            return ValueConversions.unboxShort(value, casts);
        }
        return ValueConversions.unboxByte(value, casts);
    }

    /** Throws as a handle does that takes just the box of a primitive type, and gets null. */
    public static Object unboxNull(Class<?> type) {
        if (type == int.class) {
            return ValueConversions.unboxInteger(null);
        }
        if (type == long.class) {
            return ValueConversions.unboxLong(null);
        }
        if (type == boolean.class) {
            return ValueConversions.unboxBoolean(null);
        }
        if (type == double.class) {
            return ValueConversions.unboxDouble(null);
        }
        if (type == float.class) {
            return ValueConversions.unboxFloat(null);
        }
        if (type == char.class) {
            return ValueConversions.unboxCharacter(null);
        }
        if (type == short.class) {
            return ValueConversions.unboxShort(null);
        }
        return ValueConversions.unboxByte(null);
    }
}
