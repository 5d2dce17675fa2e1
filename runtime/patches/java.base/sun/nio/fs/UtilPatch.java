package sun.nio.fs;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.text.Charsets;
import java.nio.charset.Charset;

@Patch(Util.class)
final class UtilPatch {
    @Redirect(call = "java/nio/charset/Charset.forName", why = Charsets.ONLY_OF_MACHINE)
    static Charset findEncoding(String name) {
        return Charsets.findOrUtf8(name);
    }
}
