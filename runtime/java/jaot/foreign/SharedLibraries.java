package jaot.foreign;

import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.PlatformText;
import jaot.text.ModifiedUtf8;
import jdk.internal.loader.NativeLibrary;
import jdk.internal.loader.RawNativeLibraries;

/** The dynamic loader, and the JDK's natives that only wrap it. */
public final class SharedLibraries {
    private static final int BIND_LAZILY = 1;

    private SharedLibraries() {}

    /** Returns 0 on failure, and {@link #lastError} then says why. */
    public static long open(String name) {
        return dlopen(PlatformText.toC(name), BIND_LAZILY);
    }

    public static String lastError() {
        return PlatformText.fromC(dlerror());
    }

    /** Returns 0 if there is no such symbol. */
    public static long find(long library, String symbol) {
        return dlsym(library, ModifiedUtf8.encode(symbol));
    }

    @CFunction("dlclose") public static native int close(long library);

    @CFunction("jaot_open_library") private static native long dlopen(long name, int mode);

    @CFunction("dlsym") private static native long dlsym(long library, byte[] symbol);

    @CFunction("jaot_library_error") private static native long dlerror();

    @Patch(NativeLibrary.class)
    static final class Symbols {
        @Replace
        static long findEntry0(long library, String symbol) {
            return find(library, symbol);
        }
    }

    @Patch(RawNativeLibraries.class)
    static final class RawLibraries {
        @Replace
        static boolean load0(RawLibrary library, String name) {
            library.handle = open(name);
            return library.handle != 0;
        }

        @Replace
        static void unload0(String name, long library) {
            close(library);
        }
    }

    @Patch(name = "jdk.internal.loader.RawNativeLibraries$RawNativeLibraryImpl")
    static final class RawLibrary {
        @Alias long handle;
    }

    @Patch(Module.class)
    static final class NativeAccess {
        @Alias native Module implAddEnableNativeAccess();

        @Replace("Access is granted on first use, as in the JDK, but with no warning that a later JDK may "
                 + "refuse it.")
        void
        ensureNativeAccess(Class<?> owner, String methodName, Class<?> caller, boolean isJni) {
            implAddEnableNativeAccess();
        }
    }
}
