package jaot.boot;

/** What support code can ask of the compiler while the build-time interpreter runs it. */
public final class BuildTime {
    private BuildTime() {}

    /** Undoes the initialisers that are running, and leaves them to run time. */
    public static native void waitForRunTime(String reason);

    /** The path is relative to the home of the JDK. Returns null if there is no such file. */
    public static native byte[] readJdkFile(String path);

    /** Returns null if the module has no such resource. */
    public static native byte[] readJdkResource(String module, String name);
}
