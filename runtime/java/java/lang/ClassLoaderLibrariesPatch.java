package java.lang;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jdk.internal.loader.NativeLibrary;
import jdk.internal.misc.VM;

@Patch(ClassLoader.class)
final class ClassLoaderLibrariesPatch {
    @Replace("The natives of the JDK are in the executable, so its own classes have nothing to load.")
    static NativeLibrary loadLibrary(Class<?> caller, String name) {
        if (caller != null && VM.isSystemDomainLoader(caller.getClassLoader())) {
            return null;
        }
        return searchAndLoadLibrary(caller, name);
    }

    @Original("loadLibrary") static native NativeLibrary searchAndLoadLibrary(Class<?> caller, String name);
}
