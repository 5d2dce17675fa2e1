package java.net;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.text.DataFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;

@Patch(IDN.class)
final class IDNPatch {
    @Redirect(call = "java/lang/Class.getResourceAsStream", why = "The file is embedded.")
    static InputStream open(Class<?> owner, String name) {
        return new ByteArrayInputStream(DataFiles.DomainNameFile.BYTES);
    }
}
