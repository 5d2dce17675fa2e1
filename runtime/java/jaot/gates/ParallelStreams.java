package jaot.gates;

/** The gate for parallel streams, which need the fork-join framework. */
public final class ParallelStreams {
    public static boolean exist;

    private ParallelStreams() {}

    /** Gets the bits of each boolean that can make a stream parallel. */
    static void allow(int isParallel) {
        exist |= isParallel != 0;
    }
}
