package jaot.invoke;

/** Makes the arrays that {@link Code} takes. */
public final class Arguments {
    private Arguments() {}

    public static Object[] slice(Object[] arguments, int start, int count) {
        Object[] slice = new Object[count];
        System.arraycopy(arguments, start, slice, 0, count);
        return slice;
    }

    /** A copy in which `removed` arguments from `position` on give way to `added` empty places. */
    static Object[] splice(Object[] arguments, int position, int removed, int added) {
        Object[] spliced = new Object[arguments.length - removed + added];
        System.arraycopy(arguments, 0, spliced, 0, position);
        System.arraycopy(arguments, position + removed, spliced, position + added,
                arguments.length - position - removed);
        return spliced;
    }

    public static Object[] insert(Object[] arguments, int position, Object[] values) {
        Object[] longer = splice(arguments, position, 0, values.length);
        System.arraycopy(values, 0, longer, position, values.length);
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
