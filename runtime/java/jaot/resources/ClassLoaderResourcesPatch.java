package jaot.resources;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.BuildTime;
import jaot.data.Reached;
import jaot.reflect.ClassNames;
import java.io.InputStream;
import java.net.URL;
import java.util.stream.Stream;
import jdk.internal.loader.ClassLoaders;

@Patch(ClassLoader.class)
final class ClassLoaderResourcesPatch {
    private static final String DEFINED_ON_LOAD =
            "the JDK defines a package when it loads its first class, and here nothing is loaded";

    /** Whether the packages of this loader's classes in the image have been defined. */
    private volatile boolean hasImagePackages;

    @Original("getDefinedPackage") private native Package definedSoFar(String name);

    @Original("packages") private native Stream<Package> allDefinedSoFar();

    @Alias
    native Package definePackage(String name, String specTitle, String specVersion, String specVendor,
            String implTitle, String implVersion, String implVendor, URL sealBase);

    @Original("definePackage") private native Package definePlainPackage(Class<?> type);

    @Replace("needs no URL")
    static InputStream getSystemResourceAsStream(String name) {
        return ClassLoader.getSystemClassLoader().getResourceAsStream(name);
    }

    @Replace(DEFINED_ON_LOAD)
    Package getDefinedPackage(String name) {
        defineImagePackages();
        return definedSoFar(name);
    }

    @Replace(DEFINED_ON_LOAD)
    Stream<Package> packages() {
        defineImagePackages();
        return allDefinedSoFar();
    }

    private void defineImagePackages() {
        Object self = this;
        if (hasImagePackages
                || self != ClassLoaders.appClassLoader() && self != ClassLoaders.platformClassLoader()) {
            return;
        }
        if (Intrinsics.isBuildTime()) {
            BuildTime.waitForRunTime("it lists packages");
        }
        for (Class<?> type : ClassNames.all()) {
            if (type.getClassLoader() == self) {
                definePackage(type);
            }
        }
        hasImagePackages = true;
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
        Package known = definedSoFar(name);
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
            return definedSoFar(name);
        }
    }
}
