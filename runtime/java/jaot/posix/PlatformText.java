package jaot.posix;

import jaot.annotation.RunTimeOnly;
import jaot.resources.EmbeddedFiles;
import jaot.text.Charsets;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Converts file names, arguments and other text of the system, whose encoding is sun.jnu.encoding. */
public final class PlatformText {
    @RunTimeOnly private static Charset charset;

    private PlatformText() {}

    /** Takes UTF-8 in place of an encoding that this executable lacks. */
    public static void useEncoding(String encoding) {
        charset = Charsets.findOrUtf8(encoding);
    }

    public static String decode(byte[] bytes) {
        return new String(bytes, charset);
    }

    /** Decodes a C string. NULL gives null. */
    public static String fromC(long address) {
        return address == 0 ? null : decode(Memory.stringAt(address));
    }

    public static byte[] encode(String text) {
        return text.getBytes(charset);
    }

    /** Encodes the text, and ends it with a NUL. */
    public static byte[] toC(String text) {
        byte[] bytes = encode(text);
        return Arrays.copyOf(bytes, bytes.length + 1);
    }

    /** Like {@link #toC}, for the path of a file that may be embedded in the executable. */
    public static byte[] pathToC(String path) {
        return toC(EmbeddedFiles.redirect(path));
    }

    /** The value of an environment variable, or null. */
    public static String environmentVariable(String name) {
        return fromC(Libc.getenv(toC(name)));
    }
}
