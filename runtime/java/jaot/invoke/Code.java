package jaot.invoke;

/** What a method handle does. See docs/internals/method-handles.md. */
public interface Code {
    /**
     * The arguments fit the type of the handle, each primitive in the box of exactly its type, and so does
     * the result. Void is null. The array is a plain Object[] that the callee may overwrite.
     */
    Object call(Object[] arguments) throws Throwable;

    /** The code for a handle that has these arguments bound, from `position` on. */
    default Code insert(int position, Object[] values) {
        return new Adapters.Insert(this, position, values);
    }
}
