package jaot.interpreter;

/** Anything that the interpreter can call. */
public interface Routine {
    /**
     * The arguments lie one in each slot from this address on, and are the topmost live slots of the thread.
     * The callee may overwrite them. The result is the bits of a slot, and means nothing for void.
     */
    long call(long arguments) throws Throwable;
}
