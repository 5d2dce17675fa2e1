package jaot.text;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import sun.nio.cs.ISO_8859_1;
import sun.nio.cs.US_ASCII;
import sun.nio.cs.UTF_8;

/** Finds charsets at start-up. Charset.forName would bring providers and reflection into every program. */
public final class Charsets {
    /** Why a patch sends a call of Charset.forName here. */
    public static final String ONLY_OF_MACHINE =
            "A computed name would embed every charset, and this is one of the machine's encodings.";

    /** Both tables are by name and alias, in lower case. */
    private static final Map<String, Charset> ALWAYS_PRESENT = new HashMap<>();
    private static Map<String, Charset> embedded;

    static {
        enter(ALWAYS_PRESENT, UTF_8.INSTANCE);
        enter(ALWAYS_PRESENT, US_ASCII.INSTANCE);
        enter(ALWAYS_PRESENT, ISO_8859_1.INSTANCE);
    }

    private Charsets() {}

    /** Puts a charset in the image. For build time only. */
    public static void embed(Charset charset) {
        if (embedded == null) {
            embedded = new HashMap<>();
        }
        enter(embedded, charset);
    }

    private static void enter(Map<String, Charset> table, Charset charset) {
        table.put(Ascii.toLowerCase(charset.name()), charset);
        for (String alias : charset.aliases()) {
            table.put(Ascii.toLowerCase(alias), charset);
        }
    }

    /** Returns null if this executable lacks the charset. */
    public static Charset find(String name) {
        Charset charset = ALWAYS_PRESENT.get(Ascii.toLowerCase(name));
        return charset != null ? charset : findEmbedded(name);
    }

    /** Returns null unless the charset was given to {@link #embed}. */
    public static Charset findEmbedded(String name) {
        return embedded == null ? null : embedded.get(Ascii.toLowerCase(name));
    }

    /** Falls back as the JDK does for an encoding that it does not support. */
    public static Charset findOrUtf8(String name) {
        Charset charset = find(name);
        return charset != null ? charset : UTF_8.INSTANCE;
    }
}
