package jaot.reflect;

/** Reflection asked for something that existed at build time and is not in the executable. */
public final class LeftOutError extends Error {
    private static final long serialVersionUID = 1;

    /** For what no flag would keep. */
    public LeftOutError(String what) {
        super(Misses.report("jaot left " + what + " out of this executable"));
    }

    /** `className` is the binary name of the class whose keeping would help. */
    public LeftOutError(String what, String className) {
        super(Misses.report("jaot left " + what + " out of this executable; build it with --keep "
                            + quote(withoutHiddenSuffix(className))));
    }

    /** The class that a lambda is written in stands for it. */
    private static String withoutHiddenSuffix(String className) {
        int suffix = className.indexOf('/') < 0 ? -1 : className.indexOf("$$");
        return suffix < 0 ? className : className.substring(0, suffix);
    }

    private static String quote(String className) {
        return className.indexOf('$') < 0 ? className : "'" + className + "'";
    }
}
