package jaot.reflect;

/** Widening primitive conversions (JLS 5.1.2) of boxed values. */
public final class Boxes {
    private Boxes() {}

    /** The value in the box of the primitive type `to`, or null if it does not convert. */
    public static Object widen(Object value, Class<?> to) {
        if (value instanceof Boolean) {
            return to == boolean.class ? value : null;
        }
        if (value instanceof Character character) {
            return to == char.class ? value : widenInt(character, to);
        }
        if (value instanceof Byte number) {
            return to == byte.class ? value : widen(Short.valueOf(number), to);
        }
        if (value instanceof Short number) {
            return to == short.class ? value : widenInt(number, to);
        }
        if (value instanceof Integer number) {
            return to == int.class ? value : widenLong(number, to);
        }
        if (value instanceof Long number) {
            return to == long.class ? value : widenLong(number, to);
        }
        if (value instanceof Float number && to == double.class) {
            return Double.valueOf(number);
        }
        return value instanceof Float && to == float.class || value instanceof Double && to == double.class
                ? value
                : null;
    }

    private static Object widenInt(int value, Class<?> to) {
        return to == int.class ? Integer.valueOf(value) : widenLong(value, to);
    }

    private static Object widenLong(long value, Class<?> to) {
        if (to == long.class) {
            return Long.valueOf(value);
        }
        if (to == float.class) {
            return Float.valueOf(value);
        }
        return to == double.class ? Double.valueOf(value) : null;
    }
}
