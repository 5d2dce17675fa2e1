package java.lang.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.objects.Allocation;
import jaot.objects.ArrayClasses;
import jaot.objects.ArrayElements;

@Patch(Array.class)
final class ArrayPatch {
    @Replace
    static Object newArray(Class<?> component, int length) {
        if (component == null) {
            throw new NullPointerException();
        }
        Allocation.checkNotNegative(length);
        return Allocation.newArray(ArrayClasses.of(component), length);
    }

    /** Built on newArray alone, so that it works at build time too. */
    @Replace
    static Object multiNewArray(Class<?> element, int[] dimensions) {
        int[] lengths = dimensions.clone();
        if (element == null) {
            throw new NullPointerException();
        }
        if (lengths.length == 0 || lengths.length > ArrayClasses.MAX_DIMENSIONS) {
            throw new IllegalArgumentException();
        }
        Class<?> arrayClass = element;
        for (int length : lengths) {
            Allocation.checkNotNegative(length);
            arrayClass = newArray(arrayClass, 0).getClass();
        }
        return newDimension(arrayClass.getComponentType(), lengths, 0);
    }

    private static Object newDimension(Class<?> component, int[] lengths, int dimension) {
        Object array = newArray(component, lengths[dimension]);
        if (dimension + 1 < lengths.length) {
            Object[] rows = (Object[])array;
            for (int i = 0; i < rows.length; i++) {
                rows[i] = newDimension(component.getComponentType(), lengths, dimension + 1);
            }
        }
        return array;
    }

    @Replace
    static int getLength(Object array) {
        return ArrayElements.length(array);
    }

    @Replace
    static Object get(Object array, int index) {
        return ArrayElements.get(array, index);
    }

    @Replace
    static void set(Object array, int index, Object value) {
        ArrayElements.set(array, index, value);
    }

    @Replace
    static boolean getBoolean(Object array, int index) {
        ArrayElements.checkPrimitive(array, index);
        return ArrayElements.getBoolean(array, index);
    }

    @Replace
    static void setBoolean(Object array, int index, boolean value) {
        ArrayElements.checkPrimitive(array, index);
        ArrayElements.setBoolean(array, index, value);
    }

    @Replace
    static byte getByte(Object array, int index) {
        ArrayElements.checkPrimitive(array, index);
        return ArrayElements.getByte(array, index);
    }

    @Replace
    static void setByte(Object array, int index, byte value) {
        ArrayElements.checkPrimitive(array, index);
        ArrayElements.setByte(array, index, value);
    }

    @Replace
    static char getChar(Object array, int index) {
        ArrayElements.checkPrimitive(array, index);
        return ArrayElements.getChar(array, index);
    }

    @Replace
    static void setChar(Object array, int index, char value) {
        ArrayElements.checkPrimitive(array, index);
        ArrayElements.setChar(array, index, value);
    }

    @Replace
    static short getShort(Object array, int index) {
        ArrayElements.checkPrimitive(array, index);
        return ArrayElements.getShort(array, index);
    }

    @Replace
    static void setShort(Object array, int index, short value) {
        ArrayElements.checkPrimitive(array, index);
        ArrayElements.setShort(array, index, value);
    }

    @Replace
    static int getInt(Object array, int index) {
        ArrayElements.checkPrimitive(array, index);
        return ArrayElements.getInt(array, index);
    }

    @Replace
    static void setInt(Object array, int index, int value) {
        ArrayElements.checkPrimitive(array, index);
        ArrayElements.setInt(array, index, value);
    }

    @Replace
    static long getLong(Object array, int index) {
        ArrayElements.checkPrimitive(array, index);
        return ArrayElements.getLong(array, index);
    }

    @Replace
    static void setLong(Object array, int index, long value) {
        ArrayElements.checkPrimitive(array, index);
        ArrayElements.setLong(array, index, value);
    }

    @Replace
    static float getFloat(Object array, int index) {
        ArrayElements.checkPrimitive(array, index);
        return ArrayElements.getFloat(array, index);
    }

    @Replace
    static void setFloat(Object array, int index, float value) {
        ArrayElements.checkPrimitive(array, index);
        ArrayElements.setFloat(array, index, value);
    }

    @Replace
    static double getDouble(Object array, int index) {
        ArrayElements.checkPrimitive(array, index);
        return ArrayElements.getDouble(array, index);
    }

    @Replace
    static void setDouble(Object array, int index, double value) {
        ArrayElements.checkPrimitive(array, index);
        ArrayElements.setDouble(array, index, value);
    }
}
