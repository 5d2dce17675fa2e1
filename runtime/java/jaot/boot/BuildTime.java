package jaot.boot;

/** What support code can ask of the compiler while the build-time interpreter runs it. */
public final class BuildTime {
    private BuildTime() {}

    /** Undoes the initialisers that are running, and leaves them to run time. */
    public static native void waitForRunTime(String reason);
}
