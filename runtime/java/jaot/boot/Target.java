package jaot.boot;

/** The machine that the program is built for. The class library is that for x86-64 either way. */
public final class Target {
    public static final boolean IS_AARCH64 = isAarch64();

    public static final int X86_64_PAGE_SIZE = 4096;

    private Target() {}

    /** Exists only at build time. */
    private static native boolean isAarch64();
}
