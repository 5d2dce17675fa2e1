package jdk.internal.icu.impl;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.text.DataFiles;
import java.io.InputStream;

@Patch(ICUBinary.class)
final class ICUBinaryPatch {
    @Redirect(call = "java/lang/Class.getResourceAsStream", why = "The file is embedded.")
    static InputStream open(Class<?> owner, String path) {
        return DataFiles.openIcuFile(path);
    }
}
