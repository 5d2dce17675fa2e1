package jaot.text;

/**
 * The costly conversions that the program's format strings have. Only the compiler sets these fields, so the
 * code behind one that stays false is left out.
 */
public final class Conversions {
    public static boolean dates;
    public static boolean floats;
    public static boolean hexFloats;

    /** For --why: the program computes a format string. */
    static final class Any {}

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
            switch (format.charAt(i)) {
            case 't', 'T' -> dates = true;
            case 'a', 'A' -> floats = hexFloats = true;
            case 'e', 'E', 'f', 'g', 'G' -> floats = true;
            default -> {
            }
            }
        }
    }

    public static InternalError unforeseen() {
        return new InternalError("jaot did not foresee that this format could reach a Formatter");
    }
}
