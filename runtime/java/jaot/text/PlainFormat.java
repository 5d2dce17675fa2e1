package jaot.text;

import java.util.Formattable;

/** String.format for a format with only %s, %&lt;s and %X, which needs neither Formatter nor a locale. */
public final class PlainFormat {
    private PlainFormat() {}

    /** Whether the format is such a one, and has enough arguments. */
    public static boolean accepts(String format, int argumentCount) {
        int used = 0;
        for (int percent = format.indexOf('%'); percent >= 0; percent = format.indexOf('%', percent + 1)) {
            if (format.startsWith("%s", percent) || format.startsWith("%X", percent)) {
                used++;
            } else if (used == 0 || !format.startsWith("%<s", percent)) {
                return false;
            }
        }
        return used <= argumentCount;
    }

    public static String format(String format, Object[] arguments) {
        StringBuilder text = new StringBuilder();
        int used = 0;
        int from = 0;
        for (int percent = format.indexOf('%'); percent >= 0; percent = format.indexOf('%', from)) {
            boolean repeats = format.charAt(percent + 1) == '<';
            Object argument = repeats ? arguments[used - 1] : arguments[used++];
            text.append(format, from, percent);
            if (format.charAt(percent + 1) == 'X') {
                appendHex(text, (Number)argument);
            } else {
                text.append(argument instanceof Formattable ? String.format("%s", argument) : argument);
            }
            from = percent + (repeats ? 3 : 2);
        }
        return text.append(format, from, format.length()).toString();
    }

    private static void appendHex(StringBuilder text, Number number) {
        int bits = number instanceof Byte      ? 8
                   : number instanceof Short   ? 16
                   : number instanceof Integer ? 32
                                               : 64;
        String digits = Long.toHexString(number.longValue() & -1L >>> 64 - bits);
        for (int i = 0; i < digits.length(); i++) {
            char digit = digits.charAt(i);
            text.append(digit < 'a' ? digit : (char)(digit - 'a' + 'A'));
        }
    }
}
