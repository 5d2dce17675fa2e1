package jaot.data;

import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.BuildTime;
import jaot.runtime.Intrinsics;
import java.io.InputStream;
import java.net.URL;

@Patch(ClassLoader.class)
final class ClassLoaderResourcesPatch {
    @Alias native Package getDefinedPackage(String name);

    @Alias
    native Package definePackage(String name, String specTitle, String specVersion, String specVendor,
            String implTitle, String implVersion, String implVendor, URL sealBase);

    @Original("definePackage") private native Package definePlainPackage(Class<?> type);

    @Replace("needs no URL")
    static InputStream getSystemResourceAsStream(String name) {
        return ClassLoader.getSystemClassLoader().getResourceAsStream(name);
    }

    @Replace("the JDK reads the manifest when it loads a package's first class, and here nothing is loaded")
    Package definePackage(Class<?> type) {
        if (Intrinsics.isBuildTime() && !type.getModule().isNamed()) {
            BuildTime.waitForRunTime("it needs a manifest");
        }
        Archive entry = ClassOriginPatch.entryOf(type);
        if (entry == null || entry.module != null || entry.packages == null
                || type.getPackageName().isEmpty()) {
            return definePlainPackage(type);
        }
        String name = type.getPackageName();
        Package known = getDefinedPackage(name);
        if (known != null) {
            return known;
        }
        String[] row = entry.packages[0];
        for (String[] section : entry.packages) {
            if (name.equals(section[0])) {
                row = section;
            }
        }
        URL sealBase = Reached.sealedPackages && row[7] != null ? Resources.locationOf(entry) : null;
        try {
            return definePackage(name, row[1], row[2], row[3], row[4], row[5], row[6], sealBase);
        } catch (IllegalArgumentException definedByAnotherThread) {
            return getDefinedPackage(name);
        }
    }
}
