package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.text.Charsets;
import java.nio.charset.Charset;

@Patch(IO.class)
final class IOPatch {
    @Redirect(call = "java/nio/charset/Charset.forName", why = Charsets.ONLY_OF_MACHINE)
    static Charset findEncoding(String name, Charset utf8) {
        return Charsets.findOrUtf8(name);
    }
}
