package jaot.objects;

import jaot.annotation.RunsOften;
import java.lang.reflect.Array;
import jdk.internal.vm.annotation.DontInline;

/** System.arraycopy. The order of the checks and their messages are HotSpot's. */
public final class ArrayCopy {
    private ArrayCopy() {}

    /** Returns false, having done nothing, if the copy throws or must check each element. */
    public static native boolean tryCopy(
            Object source, int sourceIndex, Object target, int targetIndex, int length);

    /** For what {@link #tryCopy} declines. */
    @DontInline
    public static void copyChecked(
            Object source, int sourceIndex, Object target, int targetIndex, int length) {
        Class<?> from = source.getClass().getComponentType();
        Class<?> to = target.getClass().getComponentType();
        if (from == null) {
            throw storeFailure("source type " + source.getClass().getName() + " is not an array");
        }
        if (to == null) {
            throw storeFailure("destination type " + target.getClass().getName() + " is not an array");
        }
        if (from != to && (from.isPrimitive() || to.isPrimitive())) {
            throw typeMismatch(kindOf(from), kindOf(to));
        }
        checkBounds(source, sourceIndex, target, targetIndex, length);

        // What is left are two arrays of different reference types, which cannot overlap.
        try {
            copyElements((Object[])source, sourceIndex, (Object[])target, targetIndex, length);
        } catch (ArrayStoreException misfit) {
            throw elementMismatch(from, to);
        }
    }

    /** Each call of toArray with a typed array comes here. */
    @RunsOften
    private static void copyElements(
            Object[] source, int sourceIndex, Object[] target, int targetIndex, int length) {
        for (int i = 0; i < length; i++) {
            target[targetIndex + i] = source[sourceIndex + i];
        }
    }

    private static void checkBounds(
            Object source, int sourceIndex, Object target, int targetIndex, int length) {
        if (sourceIndex < 0) {
            throw outOfBounds("source index ", sourceIndex, source);
        }
        if (targetIndex < 0) {
            throw outOfBounds("destination index ", targetIndex, target);
        }
        if (length < 0) {
            throw new ArrayIndexOutOfBoundsException("arraycopy: length " + length + " is negative");
        }
        if (length > Array.getLength(source) - sourceIndex) {
            throw outOfBounds("last source index ", (long)sourceIndex + length, source);
        }
        if (length > Array.getLength(target) - targetIndex) {
            throw outOfBounds("last destination index ", (long)targetIndex + length, target);
        }
    }

    private static RuntimeException outOfBounds(String what, long index, Object array) {
        return new ArrayIndexOutOfBoundsException("arraycopy: " + what + index + " out of bounds for "
                                                  + kindOf(array.getClass().getComponentType()) + "["
                                                  + Array.getLength(array) + "]");
    }

    private static RuntimeException elementMismatch(Class<?> from, Class<?> to) {
        if (!from.isAssignableFrom(to)) {
            return typeMismatch(from.getName(), to.getName());
        }
        return storeFailure("element type mismatch: can not cast one of the elements of " + from.getName()
                            + "[] to the type of the destination array, " + to.getName());
    }

    private static RuntimeException typeMismatch(String from, String to) {
        return storeFailure("type mismatch: can not copy " + from + "[] into " + to + "[]");
    }

    private static RuntimeException storeFailure(String reason) {
        return new ArrayStoreException("arraycopy: " + reason);
    }

    private static String kindOf(Class<?> component) {
        return component.isPrimitive() ? component.getName() : "object array";
    }
}
