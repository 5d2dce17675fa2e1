package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.text.Charsets;
import java.nio.charset.Charset;

final class ProcessPatch {
    private ProcessPatch() {}

    @Patch(name = "java.lang.Process$CharsetHolder")
    static final class CharsetHolderPatch {
        @Redirect(call = "java/nio/charset/Charset.forName", why = Charsets.ONLY_OF_MACHINE)
        static Charset findEncoding(String name) {
            return Charsets.findOrUtf8(name);
        }
    }
}
