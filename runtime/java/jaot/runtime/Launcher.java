package jaot.runtime;

import jaot.annotation.CEntry;
import jaot.posix.Descriptors;
import jaot.posix.Libc;
import jaot.posix.MachineLocale;
import jaot.posix.Memory;
import jaot.posix.PlatformText;

/** The life of the main thread: what the java launcher and the run-time half of the JDK's boot do. */
public final class Launcher {
    private static final int STANDARD_ERROR = 2;

    private Launcher() {}

    @CEntry("jaot_java_main")
    static void start(int argc, long argv) {
        Threads.attachMain();
        int status = 0;
        try {
            Intrinsics.callMain(prepare(argc, argv));
        } catch (Throwable uncaught) {
            Threads.dispatchUncaught(uncaught);
            status = 1;
        }
        Threads.finishMain();
        Libc.exit(status);
    }

    /** Returns the arguments of the program. */
    private static String[] prepare(int argc, long argv) {
        try {
            MachineLocale.adopt();
            RuntimeOptions options = RuntimeOptions.parse(decodeWords(argc, argv));
            if (options.heapLimit() != 0) {
                Allocation.setHeapLimit(options.heapLimit());
            }
            Descriptors.raiseLimit();
            SystemStartupPatch.startProcess();
            return options.programArguments();
        } catch (Throwable failure) {
            // System.err may not exist yet.
            refuse("Error occurred during initialization of VM\n" + failure);
            throw failure;
        }
    }

    private static String[] decodeWords(int argc, long argv) {
        if (argc == 0) {
            return new String[] {""};
        }
        String[] words = new String[argc];
        for (int i = 0; i < argc; i++) {
            words[i] = PlatformText.fromC(Memory.pointerAt(argv, i));
        }
        return words;
    }

    /** Ends the process before the program has started. */
    static void refuse(String reason) {
        byte[] line = PlatformText.encode(reason + "\n");
        Descriptors.write(STANDARD_ERROR, Memory.addressOf(line, 0), line.length);
        Libc.exit(1);
    }
}
