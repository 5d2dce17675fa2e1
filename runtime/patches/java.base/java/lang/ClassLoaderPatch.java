package java.lang;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.BuildTime;
import jaot.gates.Features;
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
import jdk.internal.loader.NativeLibrary;
import jdk.internal.misc.VM;

@Patch(ClassLoader.class)
public final class ClassLoaderPatch {
    private static final String DEFINED_ON_LOAD =
            "the JDK defines a package when it loads its first class, and here nothing is loaded";

    @Alias private volatile ConcurrentHashMap<?, ?> classLoaderValueMap;

    /** Whether the packages of this loader's classes in the image have been defined. */
    private volatile boolean hasImagePackages;
    /** What Class.forName has got from a loader that is not built in. It is not asked twice (JVMS 5.3.2). */
    private volatile ConcurrentHashMap<String, Class<?>> initiated;

    // Native libraries and assertions.

    @Replace("The natives of the JDK are in the executable, so its own classes have nothing to load.")
    static NativeLibrary loadLibrary(Class<?> caller, String name) {
        if (caller != null && VM.isSystemDomainLoader(caller.getClassLoader())) {
            return null;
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
        type = initiatedClass((ClassLoader)(Object)this, name);
        return type != null ? type : ProxyClass.find(name, (ClassLoader)(Object)this);
    }

    /** This and the next are static, so that no loader of the program can override them by accident. */
    public static Class<?> initiatedClass(ClassLoader loader, String name) {
        ConcurrentHashMap<String, Class<?>> initiated = ((ClassLoaderPatch)(Object)loader).initiated;
        return initiated == null ? null : initiated.get(name);
    }

    public static void addInitiatedClass(ClassLoader loader, String name, Class<?> type) {
        ClassLoaderPatch self = (ClassLoaderPatch)(Object)loader;
        synchronized (ClassNames.class) {
            if (self.initiated == null) {
                self.initiated = new ConcurrentHashMap<>();
            }
        }
        self.initiated.putIfAbsent(name, type);
    }

    @Replace
    static Class<?> defineClass0(ClassLoader loader, Class<?> lookup, String name, byte[] bytes, int offset,
            int length, ProtectionDomain domain, boolean initialize, int flags, Object classData) {
        throw Unsupported.classDefinition(name);
    }

    @Replace
    static Class<?> defineClass1(ClassLoader loader, String name, byte[] bytes, int offset, int length,
            ProtectionDomain domain, String source) {
        throw Unsupported.classDefinition(name);
    }

    @Replace
    static Class<?> defineClass2(ClassLoader loader, String name, ByteBuffer bytes, int offset, int length,
            ProtectionDomain domain, String source) {
        throw Unsupported.classDefinition(name);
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

    @Alias native URL findResource(String module, String name) throws IOException;
}
