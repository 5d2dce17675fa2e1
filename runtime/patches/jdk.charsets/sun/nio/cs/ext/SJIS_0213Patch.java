package sun.nio.cs.ext;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.resources.Deflated;
import jaot.text.DataFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;

final class SJIS_0213Patch {
    private SJIS_0213Patch() {}

    @Patch(name = "sun.nio.cs.ext.SJIS_0213$Holder")
    static final class HolderPatch {
        @Redirect(call = "java/lang/Class.getResourceAsStream", why = "The file is embedded.")
        static InputStream open(Class<?> owner, String name) {
            return new ByteArrayInputStream(Deflated.unpack(DataFiles.ShiftJisFile.BLOCK));
        }
    }
}
