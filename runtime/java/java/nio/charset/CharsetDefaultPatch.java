package java.nio.charset;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.RunTimeOnly;
import jaot.text.Charsets;
import jdk.internal.util.StaticProperty;

@Patch(Charset.class)
final class CharsetDefaultPatch {
    @Alias @RunTimeOnly static Charset defaultCharset;

    @Replace("The look-up of the JDK loads charsets by reflection.")
    static Charset defaultCharset() {
        Charset charset = defaultCharset;
        if (charset == null) {
            defaultCharset = charset = Charsets.findOrUtf8(StaticProperty.fileEncoding());
        }
        return charset;
    }
}
