package jaot.text;

import jaot.resources.JdkData;
import java.nio.charset.Charset;
import java.nio.charset.spi.CharsetProvider;
import java.util.ArrayList;
import java.util.List;
import sun.nio.cs.StandardCharsets;

/** Puts the charsets that the program can name in the image. For build time only. */
public final class CharsetChoice {
    private static final CharsetProvider STANDARD = new StandardCharsets();

    private static boolean hasAll;

    private interface Extended {
        /** Null if the JDK has no jdk.charsets. */
        CharsetProvider PROVIDER = (CharsetProvider)JdkData.instantiate("sun.nio.cs.ext.ExtendedCharsets");
    }

    private CharsetChoice() {}

    /** Returns null if the JDK has no such charset. */
    public static Charset load(String name) {
        Charset charset = STANDARD.charsetForName(name);
        return charset != null || Extended.PROVIDER == null ? charset
                                                            : Extended.PROVIDER.charsetForName(name);
    }

    public static List<Charset> loadAll() {
        List<Charset> all = new ArrayList<>();
        STANDARD.charsets().forEachRemaining(all::add);
        if (Extended.PROVIDER != null) {
            Extended.PROVIDER.charsets().forEachRemaining(all::add);
        }
        return all;
    }

    /** The compiler passes each name that can reach a look-up, or null if any can. False if it is unknown. */
    static boolean allow(String name) {
        if (name == null) {
            if (!hasAll) {
                loadAll().forEach(Charsets::embed);
            }
            hasAll = true;
        } else if (Charsets.find(name) == null) {
            Charset charset = load(name);
            if (charset == null) {
                return false;
            }
            Charsets.embed(charset);
        }
        return true;
    }
}
