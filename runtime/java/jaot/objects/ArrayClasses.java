package jaot.objects;

import jaot.annotation.CFunction;
import jaot.text.ModifiedUtf8;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;

/** Finds the array class of a type, and makes one that the image lacks. */
public final class ArrayClasses {
    /** JVMS 4.3.2. */
    public static final int MAX_DIMENSIONS = 255;

    private static final int ACCESS_MODIFIERS = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE;

    private ArrayClasses() {}

    /** The bytes of one array element of this type. */
    public static int elementSize(Class<?> type) {
        if (type == byte.class || type == boolean.class) {
            return 1;
        }
        if (type == char.class || type == short.class) {
            return 2;
        }
        return type == int.class || type == float.class ? 4 : 8;
    }

    /** Throws IllegalArgumentException if there can be no such array. */
    public static Class<?> of(Class<?> component) {
        Class<?> known = ClassPatch.of(component).arrayClass;
        return known != null ? known : define(component);
    }

    private static synchronized Class<?> define(Class<?> component) {
        ClassPatch element = ClassPatch.of(component);
        if (element.arrayClass != null) {
            return element.arrayClass;
        }
        if (component == void.class || dimensionsOf(component) == MAX_DIMENSIONS) {
            throw new IllegalArgumentException();
        }
        int modifiers = component.getModifiers() & ACCESS_MODIFIERS | Modifier.ABSTRACT | Modifier.FINAL;
        ClassPatch mirror =
                new ClassPatch(component.getClassLoader(), component, (char)modifiers, null, false);
        mirror.module = element.module;
        mirror.initialized = true;
        mirror.record = newRecord(ClassRecords.of(Object[].class), element.record,
                ArrayClasses.elementSize(component), ModifiedUtf8.encode(nameFor(component)), mirror);
        if (mirror.record == 0) {
            throw new OutOfMemoryError("Metaspace");
        }
        // Readers take no lock.
        Unsafe.getUnsafe().storeFence();
        element.arrayClass = (Class<?>)(Object)mirror;
        return element.arrayClass;
    }

    private static int dimensionsOf(Class<?> type) {
        int count = 0;
        for (Class<?> inner = type; inner.isArray(); inner = inner.getComponentType()) {
            count++;
        }
        return count;
    }

    private static String nameFor(Class<?> component) {
        String name = component.getName();
        if (!component.isPrimitive()) {
            return component.isArray() ? "[" + name : "[L" + name + ";";
        }
        // Only these two descriptors are not the initial of the type.
        if (component == long.class) {
            return "[J";
        }
        return component == boolean.class ? "[Z" : "[" + (char)(name.charAt(0) - 'a' + 'A');
    }

    @CFunction("jaot_new_array_record")
    private static native long newRecord(
            long objectArray, long component, int elementSize, byte[] name, Object mirror);
}
