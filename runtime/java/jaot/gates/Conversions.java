package jaot.gates;

/** Gates for the costly conversions of Formatter. */
public final class Conversions {
    public static boolean dates;
    public static boolean floats;
    public static boolean hexFloats;

    private Conversions() {}

    /** The compiler passes each format that can reach a Formatter, or null if any can. */
    static void allow(String format) {
        if (format == null) {
            dates = floats = hexFloats = true;
            return;
        }
        for (int i = format.indexOf('%'); i != -1; i = format.indexOf('%', i + 1)) {
            do {
                if (++i == format.length()) {
                    return;
                }
            } while ("0123456789$-#+ ,(<.".indexOf(format.charAt(i)) != -1);
            char conversion = format.charAt(i);
            dates |= "tT".indexOf(conversion) != -1;
            floats |= "aAeEfgG".indexOf(conversion) != -1;
            hexFloats |= "aA".indexOf(conversion) != -1;
        }
    }
}
