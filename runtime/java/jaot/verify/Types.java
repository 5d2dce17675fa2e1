package jaot.verify;

import jaot.classfile.Descriptors;
import jaot.link.LinkedClass;
import java.util.ArrayList;
import java.util.HashMap;

/**
 * The types of JVMS 4.10.1.2 within one class, each as an int. The sort is in the lowest bits, and the first
 * nine have the numbers that stack maps give them.
 */
final class Types {
    static final int TOP = 0;
    static final int INT = 1;
    static final int FLOAT = 2;
    static final int DOUBLE = 3;
    static final int LONG = 4;
    static final int NULL = 5;
    static final int UNINITIALIZED_THIS = 6;
    /** Its detail is the number of its name. */
    static final int OBJECT = 7;
    /** Its detail is the number of the NEW instruction. */
    static final int UNINITIALIZED = 8;
    /** The second slot of a long or a double. Its detail is the type of the first. */
    static final int HIGH = 9;
    /** Its detail is the number of the subroutine's first instruction. */
    static final int RETURN_ADDRESS = 10;

    static final String OBJECT_NAME = "java/lang/Object";
    private static final int SORT_BITS = 4;

    final boolean infers;
    private final LinkedClass owner;
    private final ArrayList<String> names = new ArrayList<>();
    private final HashMap<String, Integer> byName = new HashMap<>();
    /** Also has the common superclasses that merging found, which the owner's loader may not know. */
    private final HashMap<String, Class<?>> classes = new HashMap<>();

    /** HotSpot has one verifier for stack maps and one that infers, and they load other classes. */
    Types(LinkedClass owner, boolean infers) {
        this.owner = owner;
        this.infers = infers;
        classes.put(owner.file.name, owner.type);
    }

    static int of(int sort, int detail) {
        return detail << SORT_BITS | sort;
    }

    static int sortOf(int type) {
        return type & (1 << SORT_BITS) - 1;
    }

    static int detailOf(int type) {
        return type >>> SORT_BITS;
    }

    static boolean isWide(int type) {
        return type == LONG || type == DOUBLE;
    }

    static int secondSlotOf(int wide) {
        return of(HIGH, wide);
    }

    static boolean isReference(int type) {
        return sortOf(type) >= NULL && sortOf(type) <= UNINITIALIZED;
    }

    static int ofPrimitive(char kind) {
        return kind == 'J' ? LONG : kind == 'F' ? FLOAT : kind == 'D' ? DOUBLE : INT;
    }

    /** Takes an internal name, or the descriptor of an array. */
    int named(String name) {
        Integer known = byName.get(name);
        if (known == null) {
            known = of(OBJECT, names.size());
            names.add(name);
            byName.put(name, known);
        }
        return known;
    }

    int ofDescriptor(String descriptor) {
        char kind = Descriptors.kindOf(descriptor);
        return kind == 'L' ? named(Descriptors.classNameOf(descriptor)) : ofPrimitive(kind);
    }

    String nameOf(int type) {
        return names.get(detailOf(type));
    }

    boolean isArray(int type) {
        return sortOf(type) == OBJECT && nameOf(type).startsWith("[");
    }

    boolean isAssignable(int from, int to) {
        if (from == to || to == TOP) {
            return true;
        }
        return sortOf(to) == OBJECT
                && (from == NULL || sortOf(from) == OBJECT && isAssignable(nameOf(from), nameOf(to)));
    }

    private static boolean holdsReferences(String name) {
        return name.startsWith("[L") || name.startsWith("[[");
    }

    private static boolean isInterfaceOfArrays(String name) {
        return name.equals("java/lang/Cloneable") || name.equals("java/io/Serializable");
    }

    private static String componentOf(String array) {
        return Descriptors.classNameOf(array.substring(1));
    }

    /** Loads just the classes that HotSpot does, since a missing one is an error. */
    private boolean isAssignable(String from, String to) {
        if (from.equals(to) || to.equals(OBJECT_NAME)) {
            return true;
        }
        if (infers) {
            return merge(from, to, true).equals(to);
        }
        if (to.startsWith("[")) {
            return holdsReferences(from) && holdsReferences(to)
                    && isAssignable(componentOf(from), componentOf(to));
        }
        Class<?> target = load(to);
        if (from.startsWith("[")) {
            return isInterfaceOfArrays(to);
        }
        // A call through an interface checks its receiver when it runs.
        return target.isInterface() || target.isAssignableFrom(load(from));
    }

    private Class<?> load(String name) {
        Class<?> type = classes.get(name);
        if (type == null) {
            type = owner.load(name);
            classes.put(name, type);
        }
        return type;
    }

    /** The narrowest type that both are assignable to. If `b` is an interface, `a` is not loaded. */
    int merge(int a, int b) {
        if (a == b || sortOf(a) == OBJECT && b == NULL) {
            return a;
        }
        if (sortOf(b) != OBJECT) {
            return TOP;
        }
        return a == NULL ? b : sortOf(a) == OBJECT ? named(merge(nameOf(a), nameOf(b), false)) : TOP;
    }

    /** With `assigns`, the result is `b` exactly if `a` is assignable to it. */
    private String merge(String a, String b, boolean assigns) {
        if (a.equals(b) || b.equals(OBJECT_NAME)) {
            return b;
        }
        if (holdsReferences(a) && holdsReferences(b)) {
            return "[" + Descriptors.ofClass(merge(componentOf(a), componentOf(b), assigns));
        }
        if (b.startsWith("[")) {
            return isInterfaceOfArrays(a) ? a : OBJECT_NAME;
        }
        if (a.startsWith("[") && isInterfaceOfArrays(b)) {
            return b;
        }
        // An array of numbers counts as an Object, and so is assignable to any interface.
        boolean isPlainObject = a.equals(OBJECT_NAME) || a.startsWith("[");
        if (holdsReferences(a) || isPlainObject && !assigns) {
            return OBJECT_NAME;
        }
        Class<?> common = load(b);
        if (common.isInterface() || isPlainObject) {
            return common.isInterface() && assigns ? b : OBJECT_NAME;
        }
        Class<?> other = load(a);
        while (!common.isAssignableFrom(other)) {
            common = common.getSuperclass();
        }
        String name = common == owner.type ? owner.file.name : common.getName().replace('.', '/');
        classes.putIfAbsent(name, common);
        return name;
    }
}
