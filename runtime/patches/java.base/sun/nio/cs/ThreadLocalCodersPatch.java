package sun.nio.cs;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.text.Charsets;
import java.nio.charset.Charset;

final class ThreadLocalCodersPatch {
    private ThreadLocalCodersPatch() {}

    @Patch(name = "sun.nio.cs.ThreadLocalCoders$1")
    static final class DecoderCachePatch {
        @Redirect(call = "java/nio/charset/Charset.forName",
                why = "A computed name would embed every charset, and the only caller passes a Charset.")
        static Charset
        findEncoding(String name) {
            return Charsets.find(name);
        }
    }

    @Patch(name = "sun.nio.cs.ThreadLocalCoders$2")
    static final class EncoderCachePatch {
        @Redirect(call = "java/nio/charset/Charset.forName",
                why = "A computed name would embed every charset, and the only caller passes a Charset.")
        static Charset
        findEncoding(String name) {
            return Charsets.find(name);
        }
    }
}
