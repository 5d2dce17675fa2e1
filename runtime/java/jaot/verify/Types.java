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
    /** The second slot of a long or a double. */
    static final int HIGH = 9;
    /** Its detail is the number of the subroutine's first instruction. */
    static final int RETURN_ADDRESS = 10;

    static final String OBJECT_NAME = "java/lang/Object";
    private static final int SORT_BITS = 4;

    private final LinkedClass owner;
    private final ArrayList<String> names = new ArrayList<>();
    private final HashMap<String, Integer> byName = new HashMap<>();

    Types(LinkedClass owner) {
        this.owner = owner;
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

    private static String componentOf(String array) {
        return Descriptors.classNameOf(array.substring(1));
    }

    /** Loads just the classes that HotSpot does, since a missing one is an error. */
    private boolean isAssignable(String from, String to) {
        if (from.equals(to) || to.equals(OBJECT_NAME)) {
            return true;
        }
        if (to.startsWith("[")) {
            return holdsReferences(from) && holdsReferences(to)
                    && isAssignable(componentOf(from), componentOf(to));
        }
        Class<?> target = load(to);
        if (from.startsWith("[")) {
            return to.equals("java/lang/Cloneable") || to.equals("java/io/Serializable");
        }
        // A call through an interface checks its receiver when it runs.
        return target.isInterface() || target.isAssignableFrom(load(from));
    }

    private Class<?> load(String name) {
        return name.equals(owner.file.name) ? owner.type : owner.load(name);
    }

    /** The narrowest type that both are assignable to, leaving interfaces aside. */
    int merge(int a, int b) {
        if (a == b || sortOf(a) == OBJECT && b == NULL) {
            return a;
        }
        if (sortOf(b) != OBJECT) {
            return TOP;
        }
        return a == NULL ? b : sortOf(a) == OBJECT ? named(merge(nameOf(a), nameOf(b))) : TOP;
    }

    private String merge(String a, String b) {
        if (a.equals(b)) {
            return a;
        }
        if (holdsReferences(a) && holdsReferences(b)) {
            return "[" + Descriptors.ofClass(merge(componentOf(a), componentOf(b)));
        }
        if (a.startsWith("[") || b.startsWith("[") || a.equals(OBJECT_NAME) || b.equals(OBJECT_NAME)) {
            return OBJECT_NAME;
        }
        Class<?> common;
        Class<?> other;
        try {
            common = load(a);
            other = load(b);
        } catch (LinkageError unloadable) {
            // Which types meet depends on the order of the walk, so a JVM may never load these.
            return OBJECT_NAME;
        }
        while (common != null && (common.isInterface() || !common.isAssignableFrom(other))) {
            common = common.getSuperclass();
        }
        if (common == null) {
            return OBJECT_NAME;
        }
        return common == owner.type ? owner.file.name : common.getName().replace('.', '/');
    }
}
