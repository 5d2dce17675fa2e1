/** Asks C for two things that Java has no call for. */
public final class Terminal {
    private Terminal() {}

    /** Zero if standard output is no terminal. */
    private static native int columns();

    /** Calls {@link #show} for each limit of the process. */
    private static native void listLimits();

    private static void show(String name, long limit) {
        System.out.println(name + ": " + (limit < 0 ? "unlimited" : limit));
    }

    @SuppressWarnings("restricted")
    public static void main(String[] arguments) {
        System.loadLibrary("terminal");
        System.out.println("columns: " + columns());
        listLimits();
    }
}
