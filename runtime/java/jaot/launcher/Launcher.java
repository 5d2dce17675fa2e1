package jaot.launcher;

import jaot.abi.Intrinsics;
import jaot.abi.Loan;
import jaot.annotation.CEntry;
import jaot.annotation.CFunction;
import jaot.annotation.RunsRarely;
import jaot.boot.BootLayer;
import jaot.interpreter.InterpreterProfile;
import jaot.posix.Descriptors;
import jaot.posix.Libc;
import jaot.posix.MachineLocale;
import jaot.posix.Memory;
import jaot.posix.PlatformText;
import jaot.threads.Threads;

/** The life of the main thread: what the java launcher and the run-time half of the JDK's boot do. */
public final class Launcher {
    private static final int STANDARD_ERROR = 2;

    private Launcher() {}

    @CEntry("jaot_java_main")
    static void start(long words, int firstArgument, int count) {
        Threads.attachMain();
        int status = 0;
        try {
            String[] arguments = prepare(words, firstArgument, count);
            if (System.getProperty("jdk.module.main") != null) {
                System.getProperties().put("jdk.module.main.class", Intrinsics.mainClassName());
            }
            SkippedLaunchers.refuseTheirSettings();
            ManagementAgent.startIfAsked();
            if (Intrinsics.isOpenWorld() && Relaunch.isThisProcess()) {
                Relaunch.callMain(arguments);
            } else if (!Intrinsics.isOpenWorld() || !SystemLoader.callItsOwnMain(arguments)) {
                Intrinsics.callMain(arguments);
            }
        } catch (Throwable uncaught) {
            Threads.dispatchUncaught(uncaught);
            status = 1;
        }
        Threads.finishMain();
        Libc.exit(status);
    }

    /** Returns the arguments of the program. */
    @RunsRarely
    public static String[] prepare(long words, int firstArgument, int count) {
        try {
            MachineLocale.adopt();
            RuntimeOptions options = RuntimeOptions.adopt(decodeWords(words, count), firstArgument);
            Descriptors.raiseLimit();
            SystemPatch.startProcess();
            BootLayer.warn(options);
            String[] arguments = options.programArguments();
            endStartupObjects();
            if (Intrinsics.isOpenWorld()) {
                InterpreterProfile.startIfAsked();
            }
            SystemLoader.installIfNamed();
            return arguments;
        } catch (Throwable failure) {
            // System.err may not exist yet.
            refuse("Error occurred during initialization of VM\n" + failure);
            throw failure;
        }
    }

    private static String[] decodeWords(long pointers, int count) {
        String[] words = new String[count];
        for (int i = 0; i < count; i++) {
            words[i] = PlatformText.fromC(Memory.pointerAt(pointers, i));
        }
        return words;
    }

    /** Ends the process before the program has started. */
    static void refuse(String reason) {
        byte[] line = PlatformText.encode(reason + "\n");
        Descriptors.write(STANDARD_ERROR, Loan.of(line), line.length);
        Libc.exit(1);
    }

    @CFunction("jaot_heap_end_startup") private static native void endStartupObjects();
}
