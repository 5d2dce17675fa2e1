package jaot.reflect;

/** The errors for what an executable cannot do. */
public final class Unsupported {
    private Unsupported() {}

    public static LinkageError classDefinition(String name) {
        return new LinkageError(
                Misses.report("an executable built with --reflect=declared cannot define classes"
                              + (name == null ? "" : ": " + name)));
    }
}
