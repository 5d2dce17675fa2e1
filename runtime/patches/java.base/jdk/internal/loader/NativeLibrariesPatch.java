package jdk.internal.loader;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.foreign.SharedLibraries;
import jaot.jni.Env;
import jaot.jni.Functions;
import java.util.HexFormat;

/** What System.load and System.loadLibrary end in. */
@Patch(NativeLibraries.class)
final class NativeLibrariesPatch {
    private static final int FIRST_VERSION = 0x10001;

    @Alias boolean searchJavaLibraryPath;

    @Alias native NativeLibrary findFromPaths(String[] folders, Class<?> caller, String name);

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
        if (hook == 0) {
            return FIRST_VERSION;
        }
        Env env = Env.current();
        long mark = env.enter(0);
        int version = notifyLibrary(Intrinsics.threadBlock(), hook);
        env.leave(mark);
        return version;
    }

    @CFunction("jaot_blocked_jni_notify") private static native int notifyLibrary(long thread, long hook);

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
