package java.lang;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.BuildTime;
import jaot.gates.Features;
import jaot.boot.BuildTime;
import jaot.jni.JdkLibraries;
import jaot.link.Definitions;
import jaot.link.Loaders;
import jaot.link.Preparation;
import jaot.objects.ClassInitialization;
import jaot.reflect.ClassNames;
import jaot.reflect.ProxyClass;
import jaot.reflect.Unsupported;
import jaot.resources.Archive;
import jaot.resources.Archives;
import jaot.resources.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import jdk.internal.loader.ClassLoaders;
import jdk.internal.loader.NativeLibraries;
import jdk.internal.loader.NativeLibrary;
import jdk.internal.misc.VM;

@Patch(ClassLoader.class)
public final class ClassLoaderPatch {
    private static final String DEFINED_ON_LOAD =
            "the JDK defines a package when it loads its first class, and here nothing is loaded";

    @Alias private volatile ConcurrentHashMap<?, ?> classLoaderValueMap;

    /** Whether the packages of this loader's classes in the image have been defined. */
    private volatile boolean hasImagePackages;
    /** Null until it is needed. */
    public volatile Loaders tables;
    @Alias public static volatile ClassLoader scl;

    // Native libraries and assertions.

    @Replace("The natives and the libraries of the JDK are in the executable.")
    static NativeLibrary loadLibrary(Class<?> caller, String name) throws Throwable {
        if (caller != null && VM.isSystemDomainLoader(caller.getClassLoader())) {
            if (Intrinsics.isBuildTime() && !JdkLibraries.isRewritten(name)) {
                BuildTime.waitForRunTime("it loads a native library");
            }
            return Intrinsics.isOpenWorld() ? JdkLibraries.loadFor(caller, name) : null;
        }
        return searchAndLoadLibrary(caller, name);
    }

    @Original("loadLibrary") static native NativeLibrary searchAndLoadLibrary(Class<?> caller, String name);

    @Replace
    static AssertionStatusDirectives retrieveDirectives() {
        return Assertions.directives();
    }

    // Resources and packages.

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
        Archive entry = Archives.entryOf(type);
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
        URL sealBase = Features.sealedPackages && row[7] != null ? Resources.locationOf(entry) : null;
        try {
            return definePackage(name, row[1], row[2], row[3], row[4], row[5], row[6], sealBase);
        } catch (IllegalArgumentException definedByAnotherThread) {
            return definedSoFar(name);
        }
    }

    /** Static, so that no loader of the program can override it by accident. */
    public static void definePackageOf(Class<?> type) {
        ((ClassLoaderPatch)(Object)type.getClassLoader()).definePackage(type);
    }

    // Finding and defining classes.

    @Replace
    static Class<?> findBootstrapClass(String name) {
        return ClassNames.find(name, null);
    }

    @Replace
    Class<?> findLoadedClass0(String name) {
        if (name == null) {
            return null;
        }
        Class<?> type = ClassNames.findInImage(name);
        if (type != null && type.getClassLoader() == (Object)this) {
            return type;
        }
        type = Loaders.recorded((ClassLoader)(Object)this, name);
        return type != null ? type : ProxyClass.find(name, (ClassLoader)(Object)this);
    }

    @Replace
    static Class<?> defineClass0(ClassLoader loader, Class<?> lookup, String name, byte[] bytes, int offset,
            int length, ProtectionDomain domain, boolean initialize, int flags, Object classData) {
        if (!Intrinsics.isOpenWorld()) {
            throw Unsupported.classDefinition(name);
        }
        Class<?> type =
                Definitions.define(loader, lookup, name, bytes, offset, length, domain, flags, classData);
        if (initialize) {
            ClassInitialization.initialize(type);
        } else {
            Preparation.linkIfNeeded(type);
        }
        return type;
    }

    @Replace
    static Class<?> defineClass1(ClassLoader loader, String name, byte[] bytes, int offset, int length,
            ProtectionDomain domain, String source) {
        return Definitions.define(loader, name, bytes, offset, length, domain);
    }

    @Replace
    static Class<?> defineClass2(ClassLoader loader, String name, ByteBuffer bytes, int offset, int length,
            ProtectionDomain domain, String source) {
        byte[] copy = new byte[length];
        bytes.get(offset, copy);
        return Definitions.define(loader, name, copy, 0, length, domain);
    }

    // For the boot, and for other patches.

    @Replace("takes the offset of the field during the boot, which keeps the module graph in every image")
    ConcurrentHashMap<?, ?> createOrGetClassLoaderValueMap() {
        if (classLoaderValueMap == null) {
            synchronized (ConcurrentHashMap.class) {
                if (classLoaderValueMap == null) {
                    classLoaderValueMap = new ConcurrentHashMap<>();
                }
            }
        }
        return classLoaderValueMap;
    }

    @Alias public static native ClassLoader getBuiltinAppClassLoader();

    @Alias public static native ClassLoader initSystemClassLoader();

    @Alias
    public static native long findNative(ClassLoader loader, Class<?> owner, String symbol, String name);

    @Alias public static native NativeLibraries nativeLibrariesFor(ClassLoader loader);

    @Alias native URL findResource(String module, String name) throws IOException;
}
