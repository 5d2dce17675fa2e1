package jdk.internal.loader;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.foreign.SharedLibraries;
import jaot.jni.Env;
import jaot.jni.Functions;
import java.util.HexFormat;

/** What System.load and System.loadLibrary end in. */
@Patch(NativeLibraries.class)
public final class NativeLibrariesPatch {
    private static final int FIRST_VERSION = 0x10001;

    @Alias boolean searchJavaLibraryPath;

    @Alias native NativeLibrary findFromPaths(String[] folders, Class<?> caller, String name);

    @Alias public native NativeLibrary loadLibrary(Class<?> caller, String path, boolean isBuiltin);

    public static NativeLibrariesPatch of(NativeLibraries libraries) {
        return (NativeLibrariesPatch)(Object)libraries;
    }

    @Replace("There is no folder of the JDK's libraries, and the empty path would mean the working folder.")
    NativeLibrary loadLibrary(Class<?> caller, String name) {
        return searchJavaLibraryPath ? findFromPaths(LibraryPathsPatch.USER_PATHS, caller, name) : null;
    }

    /** No JNI library is linked statically. */
    @Replace
    static String findBuiltinLib(String fileName) {
        return null;
    }

    @Replace
    static boolean load(NativeLibraryImplPatch library, String path, boolean isBuiltin,
            boolean throwsOnFailure) throws Throwable {
        Functions.start();
        long handle = SharedLibraries.open(path);
        if (handle == 0) {
            if (throwsOnFailure) {
                throw new UnsatisfiedLinkError(path + ": " + SharedLibraries.lastError());
            }
            return false;
        }
        ThreadPatch thread = ThreadPatch.current();
        Class<?> outer = thread.nativeCaller;
        thread.nativeCaller = library.fromClass;
        try {
            library.jniVersion = callHook(handle, "JNI_OnLoad");
            if (!Functions.supportsVersion(library.jniVersion)) {
                throw new UnsatisfiedLinkError(
                        "unsupported JNI version 0x"
                        + HexFormat.of().withUpperCase().toHexDigits(library.jniVersion) + " required by "
                        + path);
            }
        } catch (Throwable failure) {
            SharedLibraries.close(handle);
            throw failure;
        } finally {
            thread.nativeCaller = outer;
        }
        library.handle = handle;
        return true;
    }

    @Replace
    static void unload(String path, boolean isBuiltin, long handle) throws Throwable {
        callHook(handle, "JNI_OnUnload");
        SharedLibraries.close(handle);
    }

    /** Returns the version of JNI that the library wants. */
    private static int callHook(long library, String name) throws Throwable {
        long hook = SharedLibraries.find(library, name);
        return hook == 0 ? FIRST_VERSION : Env.callHook(hook);
    }

    @Patch(name = "jdk.internal.loader.NativeLibraries$LibraryPaths")
    static final class LibraryPathsPatch {
        @Alias static String[] USER_PATHS;
    }

    @Patch(name = "jdk.internal.loader.NativeLibraries$NativeLibraryImpl")
    static final class NativeLibraryImplPatch {
        @Alias Class<?> fromClass;
        @Alias long handle;
        @Alias int jniVersion;
    }
}
