package jaot.foreign;

import jaot.annotation.CFunction;
import jaot.posix.PlatformText;
import jaot.text.ModifiedUtf8;

/** The dynamic loader. */
public final class SharedLibraries {
    private static final int BIND_LAZILY = 1;
    private static final int GLOBAL = 0x100;

    private SharedLibraries() {}

    /** Returns 0 on failure, and {@link #lastError} then says why. */
    public static long open(String name) {
        return dlopen(PlatformText.toC(name), BIND_LAZILY);
    }

    /** As {@link #open}, and libraries that are opened later may use its symbols. */
    public static long openGlobally(String name) {
        return dlopen(PlatformText.toC(name), BIND_LAZILY | GLOBAL);
    }

    public static String lastError() {
        return PlatformText.fromC(dlerror());
    }

    /** Returns 0 if there is no such symbol. */
    public static long find(long library, String symbol) {
        return dlsym(library, ModifiedUtf8.encode(symbol));
    }

    /** Calls a function with up to four integers or pointers. It must not call Java. */
    @CFunction("jaot_blocked_call_library")
    public static native long call(long function, long first, long second, long third, long fourth);

    /** Not zero if the executable is static, and so can open no library. */
    @CFunction("jaot_is_static") public static native int isStatic();

    @CFunction("dlclose") public static native int close(long library);

    @CFunction("jaot_blocked_open_library") private static native long dlopen(byte[] name, int mode);

    @CFunction("dlsym") private static native long dlsym(long library, byte[] symbol);

    @CFunction("jaot_library_error") private static native long dlerror();
}
