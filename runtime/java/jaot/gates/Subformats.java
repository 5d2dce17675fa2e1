package jaot.gates;

/** The gate for the date, number and list formats that a pattern of MessageFormat can ask for. */
public final class Subformats {
    public static boolean exist;

    private Subformats() {}

    /** Gets each pattern but those with which the JDK builds names, which use only choices. */
    static void allow(String pattern) {
        exist = true;
    }
}
