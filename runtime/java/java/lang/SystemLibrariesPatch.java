package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(System.class)
final class SystemLibrariesPatch {
    @Replace
    static String mapLibraryName(String name) {
        if (name == null) {
            throw new NullPointerException();
        }
        if (name.length() > 240) {
            throw new IllegalArgumentException("name too long");
        }
        return "lib" + name + ".so";
    }
}
