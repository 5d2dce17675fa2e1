package jaot.reflect;

/** Reflection asked for something that existed at build time and is not in the executable. */
public final class LeftOutError extends Error {
    private static final long serialVersionUID = 1;

    public LeftOutError(String what) {
        super("jaot left " + what + " out of this executable, because it saw no reflection that leads there;"
                + " name it with constants in a reflective call");
    }
}
