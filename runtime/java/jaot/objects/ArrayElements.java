package jaot.objects;

import jaot.abi.Layout;
import java.lang.reflect.Array;
import jdk.internal.misc.Unsafe;

/**
 * The elements of an array of any type, for java.lang.reflect.Array. Each accessor takes the types that
 * widen to or from its own, then passes on to the next in line.
 */
public final class ArrayElements {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private ArrayElements() {}

    public static int length(Object array) {
        checkArray(array);
        return UNSAFE.getInt(array, Layout.ARRAY_LENGTH);
    }

    private static void checkArray(Object array) {
        if (!array.getClass().isArray()) {
            throw new IllegalArgumentException("Argument is not an array");
        }
    }

    private static void checkIndex(Object array, int index) {
        int length = Array.getLength(array);
        if (index < 0 || index >= length) {
            throw new ArrayIndexOutOfBoundsException();
        }
    }

    /** Call before an accessor of a primitive type. */
    public static void checkPrimitive(Object array, int index) {
        if (array instanceof Object[]) {
            throw new IllegalArgumentException("Argument is not an array of primitive type");
        }
        checkIndex(array, index);
    }

    private static IllegalArgumentException mismatch() {
        return new IllegalArgumentException("argument type mismatch");
    }

    /** HotSpot makes a new box, and never takes one from a cache. */
    @SuppressWarnings({"deprecation", "removal"})
    public static Object get(Object array, int index) {
        checkIndex(array, index);
        if (array instanceof boolean[] booleans) {
            return new Boolean(booleans[index]);
        } else if (array instanceof byte[] bytes) {
            return new Byte(bytes[index]);
        } else if (array instanceof char[] chars) {
            return new Character(chars[index]);
        } else if (array instanceof short[] shorts) {
            return new Short(shorts[index]);
        } else if (array instanceof int[] ints) {
            return new Integer(ints[index]);
        } else if (array instanceof long[] longs) {
            return new Long(longs[index]);
        } else if (array instanceof float[] floats) {
            return new Float(floats[index]);
        } else if (array instanceof double[] doubles) {
            return new Double(doubles[index]);
        }
        return ((Object[])array)[index];
    }

    public static boolean getBoolean(Object array, int index) {
        if (array instanceof boolean[] booleans) {
            return booleans[index];
        }
        throw mismatch();
    }

    public static byte getByte(Object array, int index) {
        if (array instanceof byte[] bytes) {
            return bytes[index];
        }
        throw mismatch();
    }

    public static char getChar(Object array, int index) {
        if (array instanceof char[] chars) {
            return chars[index];
        }
        throw mismatch();
    }

    public static short getShort(Object array, int index) {
        return array instanceof short[] shorts ? shorts[index] : getByte(array, index);
    }

    public static int getInt(Object array, int index) {
        if (array instanceof char[] chars) {
            return chars[index];
        }
        return array instanceof int[] ints ? ints[index] : getShort(array, index);
    }

    public static long getLong(Object array, int index) {
        return array instanceof long[] longs ? longs[index] : getInt(array, index);
    }

    public static float getFloat(Object array, int index) {
        return array instanceof float[] floats ? floats[index] : getLong(array, index);
    }

    public static double getDouble(Object array, int index) {
        if (array instanceof float[] floats) {
            return floats[index];
        }
        return array instanceof double[] doubles ? doubles[index] : getLong(array, index);
    }

    public static void set(Object array, int index, Object value) {
        checkArray(array);
        if (value == null && !(array instanceof Object[])) {
            throw new IllegalArgumentException();
        }
        checkIndex(array, index);
        if (array instanceof Object[] objects) {
            if (value != null && !array.getClass().getComponentType().isInstance(value)) {
                throw new IllegalArgumentException("array element type mismatch");
            }
            objects[index] = value;
        } else {
            setUnboxed(array, index, value);
        }
    }

    private static void setUnboxed(Object array, int index, Object value) {
        if (value instanceof Boolean box) {
            setBoolean(array, index, box);
        } else if (value instanceof Byte box) {
            setByte(array, index, box);
        } else if (value instanceof Character box) {
            setChar(array, index, box);
        } else if (value instanceof Short box) {
            setShort(array, index, box);
        } else if (value instanceof Integer box) {
            setInt(array, index, box);
        } else if (value instanceof Long box) {
            setLong(array, index, box);
        } else if (value instanceof Float box) {
            setFloat(array, index, box);
        } else if (value instanceof Double box) {
            setDouble(array, index, box);
        } else {
            throw mismatch();
        }
    }

    public static void setBoolean(Object array, int index, boolean value) {
        if (!(array instanceof boolean[] booleans)) {
            throw mismatch();
        }
        booleans[index] = value;
    }

    public static void setByte(Object array, int index, byte value) {
        if (array instanceof byte[] bytes) {
            bytes[index] = value;
        } else {
            setShort(array, index, value);
        }
    }

    public static void setChar(Object array, int index, char value) {
        if (array instanceof char[] chars) {
            chars[index] = value;
        } else {
            setInt(array, index, value);
        }
    }

    public static void setShort(Object array, int index, short value) {
        if (array instanceof short[] shorts) {
            shorts[index] = value;
        } else {
            setInt(array, index, value);
        }
    }

    public static void setInt(Object array, int index, int value) {
        if (array instanceof int[] ints) {
            ints[index] = value;
        } else {
            setLong(array, index, value);
        }
    }

    public static void setLong(Object array, int index, long value) {
        if (array instanceof long[] longs) {
            longs[index] = value;
        } else if (array instanceof float[] floats) {
            floats[index] = value;
        } else {
            setDouble(array, index, value);
        }
    }

    public static void setFloat(Object array, int index, float value) {
        if (array instanceof float[] floats) {
            floats[index] = value;
        } else {
            setDouble(array, index, value);
        }
    }

    public static void setDouble(Object array, int index, double value) {
        if (!(array instanceof double[] doubles)) {
            throw mismatch();
        }
        doubles[index] = value;
    }
}
