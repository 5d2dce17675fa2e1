package jaot.classfile;

/**
 * Field and method descriptors (JVMS 4.3). The kind of a type is the first letter of its descriptor, but L
 * for an array.
 */
public final class Descriptors {
    public static final int MAX_DIMENSIONS = 255;
    private static final String PRIMITIVES = "ZBCSIJFDV";
    private static final Class<?>[] PRIMITIVE_CLASSES = {boolean.class, byte.class, char.class, short.class,
            int.class, long.class, float.class, double.class, void.class};

    private Descriptors() {}

    public static char kindOf(String descriptor) {
        char first = descriptor.charAt(0);
        return first == '[' ? 'L' : first;
    }

    public static char kindOf(Class<?> type) {
        for (int i = 0; type.isPrimitive(); i++) {
            if (PRIMITIVE_CLASSES[i] == type) {
                return PRIMITIVES.charAt(i);
            }
        }
        return 'L';
    }

    public static Class<?> primitive(char kind) {
        return PRIMITIVE_CLASSES[PRIMITIVES.indexOf(kind)];
    }

    /** The slots that a value takes in a JVM's frame. */
    public static int slotsOf(char kind) {
        return kind == 'J' || kind == 'D' ? 2 : kind == 'V' ? 0 : 1;
    }

    /** The bytes of a field. */
    public static int sizeOf(char kind) {
        return switch (kind) {
            case 'Z', 'B' -> 1;
            case 'C', 'S' -> 2;
            case 'I', 'F' -> 4;
            default -> 8;
        };
    }

    /** As a Class constant has it. */
    public static String classNameOf(String descriptor) {
        return descriptor.charAt(0) == 'L' ? descriptor.substring(1, descriptor.length() - 1) : descriptor;
    }

    public static String ofClass(String className) {
        return className.charAt(0) == '[' ? className : "L" + className + ";";
    }

    /** Where the well-formed type that starts here ends. */
    private static int endOfType(String text, int start) {
        int at = start;
        while (text.charAt(at) == '[') {
            at++;
        }
        return (text.charAt(at) == 'L' ? text.indexOf(';', at) : at) + 1;
    }

    /** The kind of each parameter, and then that of the result. */
    public static String kindsOf(String method) {
        StringBuilder kinds = new StringBuilder();
        for (int at = 1; at < method.length(); at = endOfType(method, at)) {
            char first = method.charAt(method.charAt(at) == ')' ? ++at : at);
            kinds.append(first == '[' ? 'L' : first);
        }
        return kinds.toString();
    }

    /** The descriptor of each parameter, and then that of the result. */
    public static String[] typesOf(String method) {
        int count = 1;
        for (int at = 1; method.charAt(at) != ')'; at = endOfType(method, at)) {
            count++;
        }
        String[] types = new String[count];
        int at = 1;
        for (int i = 0; i < count - 1; i++) {
            types[i] = method.substring(at, at = endOfType(method, at));
        }
        types[count - 1] = method.substring(at + 1);
        return types;
    }

    /** As in source code: "int[]" or "java.lang.String". */
    public static String sourceName(String descriptor) {
        char first = descriptor.charAt(0);
        if (first == '[') {
            return sourceName(descriptor.substring(1)) + "[]";
        }
        return first == 'L' ? classNameOf(descriptor).replace('/', '.') : primitive(first).getName();
    }

    /** As a JVM's errors have it: "void p.C.name(int, long)". The prefix is the class and a dot, or empty. */
    public static String describeMethod(String prefix, String name, String descriptor) {
        String[] types = typesOf(descriptor);
        StringBuilder text = new StringBuilder(sourceName(types[types.length - 1]));
        text.append(' ').append(prefix).append(name).append('(');
        for (int i = 0; i < types.length - 1; i++) {
            text.append(i == 0 ? "" : ", ").append(sourceName(types[i]));
        }
        return text.append(')').toString();
    }

    static boolean isClassName(String text, int start, int end) {
        char previous = '/';
        for (int i = start; i < end; previous = text.charAt(i++)) {
            char c = text.charAt(i);
            if (c == '.' || c == ';' || c == '[' || c == '/' && previous == '/') {
                return false;
            }
        }
        return previous != '/';
    }

    /** Where the field type that starts here ends, or -1 if it is ill-formed. */
    private static int checkType(String text, int start) {
        int at = start;
        while (at < text.length() && text.charAt(at) == '[') {
            at++;
        }
        if (at == text.length() || at - start > MAX_DIMENSIONS) {
            return -1;
        }
        if (text.charAt(at) != 'L') {
            return "ZBCSIJFD".indexOf(text.charAt(at)) < 0 ? -1 : at + 1;
        }
        int end = text.indexOf(';', at);
        return end >= 0 && isClassName(text, at + 1, end) ? end + 1 : -1;
    }

    public static boolean isField(String text) {
        return checkType(text, 0) == text.length();
    }

    static boolean isMethod(String text) {
        int at = text.startsWith("(") ? 1 : -1;
        while (at > 0 && !text.startsWith(")", at)) {
            at = checkType(text, at);
        }
        return at > 0
                && (text.length() == at + 2 && text.endsWith("V")
                        || checkType(text, at + 1) == text.length());
    }
}
