package sun.invoke.util;

import jaot.annotation.Patch;

@Patch(ValueConversions.class)
public final class ValueConversionsPatch {
    /** Throws what a method handle would, for a value that does not convert to the type. */
    public static void check(Object value, Class<?> type) {
        if (type == int.class) {
            ValueConversions.unboxInteger(value, false);
        } else if (type == long.class) {
            ValueConversions.unboxLong(value, false);
        } else if (type == boolean.class) {
            ValueConversions.unboxBoolean(value, false);
        } else if (type == double.class) {
            ValueConversions.unboxDouble(value, false);
        } else if (type == float.class) {
            ValueConversions.unboxFloat(value, false);
        } else if (type == char.class) {
            ValueConversions.unboxCharacter(value, false);
        } else if (type == short.class) {
            ValueConversions.unboxShort(value, false);
        } else if (type == byte.class) {
            ValueConversions.unboxByte(value, false);
        } else {
            type.cast(value);
        }
    }
}
