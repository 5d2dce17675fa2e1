package jaot.jni;

import jaot.annotation.CEntry;
import jaot.annotation.RunsRarely;
import jaot.launcher.Launcher;
import jaot.threads.Threads;

/**
 * The start and the end of Java in a shared library, for runtime/native/launcher/Library.cpp. Zero is
 * failure.
 */
final class Library {
    private Library() {}

    @CEntry("jaot_java_library_start")
    @RunsRarely
    static long start(long words, long count) {
        try {
            Threads.attachMain();
            Launcher.prepare(words, (int)count, (int)count);
            Functions.start();
            return 1;
        } catch (Throwable noRoom) {
            return 0;
        }
    }

    @CEntry("jaot_java_library_end")
    @RunsRarely
    static long end() {
        try {
            Env.current().abandon();
            Threads.finishMain();
            return 1;
        } catch (Throwable noRoom) {
            return 0;
        }
    }
}
