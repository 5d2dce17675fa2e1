package jaot.text;

/** Case rules for names that are ASCII. Those of String would bring Unicode's tables into every program. */
public final class Ascii {
    private Ascii() {}

    public static String toLowerCase(String text) {
        StringBuilder lower = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            lower.append(c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c);
        }
        return lower.toString();
    }
}
