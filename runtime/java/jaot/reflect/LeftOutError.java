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
        this(what, "--keep", quote(withoutHiddenSuffix(className)));
    }

    private LeftOutError(String what, String option, String value) {
        super(Misses.report(
                "jaot left " + what + " out of this executable; build it with " + option + " " + value));
    }

    /** For a part of a module of the JDK that is not embedded. */
    public static LeftOutError ofModule(String what, String module) {
        return new LeftOutError(what, "--add-modules", module);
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
