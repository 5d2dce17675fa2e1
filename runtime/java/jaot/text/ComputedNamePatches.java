package jaot.text;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import java.nio.charset.Charset;

/** Places where the JDK computes the name of a charset, and that must not embed all of them. */
final class ComputedNamePatches {
    private static final String FOR_NAME = "java/nio/charset/Charset.forName";
    private static final String WHY = "The name is one of the machine's encodings.";
    private static final String NEVER_NAMED = "Its only caller passes a Charset, not a name.";

    private ComputedNamePatches() {}

    @Patch(name = "sun.nio.fs.Util")
    static final class FileNames {
        @Redirect(call = FOR_NAME, why = WHY)
        static Charset findEncoding(String name) {
            return Charsets.findOrUtf8(name);
        }
    }

    @Patch(name = "java.lang.ProcessImpl")
    static final class CommandLines {
        @Redirect(call = FOR_NAME, why = WHY)
        static Charset findEncoding(String name) {
            return Charsets.findOrUtf8(name);
        }
    }

    @Patch(name = "java.lang.Process$CharsetHolder")
    static final class ProcessStreams {
        @Redirect(call = FOR_NAME, why = WHY)
        static Charset findEncoding(String name) {
            return Charsets.findOrUtf8(name);
        }
    }

    @Patch(IO.class)
    static final class StandardInput {
        @Redirect(call = FOR_NAME, why = WHY)
        static Charset findEncoding(String name, Charset utf8) {
            return Charsets.findOrUtf8(name);
        }
    }

    @Patch(java.io.Console.class)
    static final class Terminal {
        @Redirect(call = FOR_NAME, why = WHY)
        static Charset findEncoding(String name, Charset utf8) {
            return Charsets.findOrUtf8(name);
        }
    }

    @Patch(name = "sun.nio.cs.ThreadLocalCoders$1")
    static final class CachedDecoders {
        @Redirect(call = FOR_NAME, why = NEVER_NAMED)
        static Charset findEncoding(String name) {
            return Charsets.find(name);
        }
    }

    @Patch(name = "sun.nio.cs.ThreadLocalCoders$2")
    static final class CachedEncoders {
        @Redirect(call = FOR_NAME, why = NEVER_NAMED)
        static Charset findEncoding(String name) {
            return Charsets.find(name);
        }
    }
}
