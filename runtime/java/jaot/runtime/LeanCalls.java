package jaot.runtime;

import jaot.annotation.CFunction;
import java.util.Formattable;

/** Where the compiler sends the calls that compiler/jdk/CutPoints.cpp picks. */
public final class LeanCalls {
    private LeanCalls() {}

    /** String.format for a format with only %s, %&lt;s and %X, which needs neither Formatter nor a locale. */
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

    /** String.split at one character, which needs no Pattern. */
    static String[] split(String text, String separator) {
        return splitWithLimit(text, separator, 0);
    }

    static String[] splitWithLimit(String text, String separator, int limit) {
        return ((StringPatch)(Object)text).split(separator.charAt(separator.length() - 1), limit, false);
    }

    /** SecureRandom.getSeed reads the same source, through the security providers. */
    static byte[] getSeed(int length) {
        byte[] seed = new byte[length];
        if (readEntropy(seed, length) != 0) {
            throw new InternalError("getentropy failed");
        }
        return seed;
    }

    @CFunction("getentropy") private static native int readEntropy(byte[] bytes, long length);
}
