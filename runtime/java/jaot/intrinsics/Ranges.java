package jaot.intrinsics;

/** Ranges of arrays that go to C. See docs/internals/intrinsics.md. */
public final class Ranges {
    /** Why a patch replaces Java code with one of the functions in runtime/native/intrinsics. */
    public static final String FASTER = "The runtime has a faster one.";

    private Ranges() {}

    /** The JDK's callers have checked, but another thread may have changed a StringBuilder since. */
    public static void check(int start, int count, int length) {
        if ((start | count) < 0 || count > length - start) {
            throw new ArrayIndexOutOfBoundsException(start < 0 ? start : length);
        }
    }
}
