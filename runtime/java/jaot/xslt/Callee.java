package jaot.xslt;

/** What an invoke instruction is linked to. */
interface Callee {
    /** Takes the receiver and the arguments from the caller's stack, and leaves the result there. */
    void callFrom(Frame caller) throws Throwable;
}
