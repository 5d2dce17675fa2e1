package jaot.invoke;

/** Makes the arrays that {@link Code} takes. */
public final class Arguments {
    private Arguments() {}

    /** These arrays are so short that System.arraycopy would spend its time on checks. */
    private static void copy(Object[] from, int start, Object[] to, int position, int count) {
        for (int i = 0; i < count; i++) {
            to[position + i] = from[start + i];
        }
    }

    public static Object[] slice(Object[] arguments, int start, int count) {
        Object[] slice = new Object[count];
        copy(arguments, start, slice, 0, count);
        return slice;
    }

    /** A copy in which `removed` arguments from `position` on give way to `added` empty places. */
    static Object[] splice(Object[] arguments, int position, int removed, int added) {
        Object[] spliced = new Object[arguments.length - removed + added];
        copy(arguments, 0, spliced, 0, position);
        copy(arguments, position + removed, spliced, position + added, arguments.length - position - removed);
        return spliced;
    }

    public static Object[] insert(Object[] arguments, int position, Object[] values) {
        Object[] longer = splice(arguments, position, 0, values.length);
        copy(values, 0, longer, position, values.length);
        return longer;
    }

    public static Object[] insertOne(Object[] arguments, int position, Object value) {
        Object[] longer = splice(arguments, position, 0, 1);
        longer[position] = value;
        return longer;
    }

    public static Object[] dropFirst(Object[] arguments) {
        return slice(arguments, 1, arguments.length - 1);
    }
}
