package jaot.objects;

import jaot.abi.Intrinsics;
import jaot.annotation.NoStackCheck;
import jaot.exceptions.ModuleAccess;
import jaot.gates.Features;
import jaot.link.Preparation;
import jaot.threads.Monitors;
import jaot.threads.VirtualThreads;

/**
 * The procedure of JVMS 5.5. One lock serves all classes, as no initialiser runs under it. A class that
 * is not initialised has an {@code initializationState}: null before any attempt, the thread that is
 * making one, or the cause of every later NoClassDefFoundError. A class that has failed verification is its
 * own state. In a closed build its initialiser throws the error, and an open build verifies it again.
 * If verification loaded classes that a loader may refuse, they are the state until they have been checked.
 */
public final class ClassInitialization {
    private static final Object LOCK = new Object();

    /** The state of a class that failed when there was no room to say why. */
    private static final Object CAUSE_UNKNOWN = new Object();

    private ClassInitialization() {}

    public static void initialize(Class<?> type) {
        ClassPatch target = ClassPatch.of(type);
        // Only this thread makes itself the state, so the test needs no lock.
        if (target.initialized || target.initializationState == Thread.currentThread()) {
            return;
        }
        if (Features.rivalSigners || Features.concealedSupertypes) {
            ModuleAccess.checkLoading(type);
        }
        if (Intrinsics.isOpenWorld()) {
            Preparation.linkIfNeeded(type);
        } else {
            checkLoadedToVerify(type);
            requireVerified(type);
        }
        // As on HotSpot. Off its carrier, a virtual thread could starve while all carriers wait for the
        // class.
        VirtualThreads.pin();
        try {
            if (claim(target)) {
                runInitializers(target);
            }
        } finally {
            VirtualThreads.unpin();
        }
    }

    public static boolean isUnverified(Class<?> type) {
        return ClassPatch.of(type).initializationState == type;
    }

    /** For a closed build. */
    public static void requireVerified(Class<?> type) {
        if (isUnverified(type)) {
            Intrinsics.callInitializer(ClassPatch.of(type).initializer);
        }
    }

    /** Makes the checks of loading that the build's verification of the class could not make. */
    public static void checkLoadedToVerify(Class<?> type) {
        if (ClassPatch.of(type).initializationState instanceof Class<?>[] loaded) {
            for (Class<?> each : loaded) {
                ModuleAccess.checkLoading(each);
            }
            noteVerified(type);
        }
    }

    public static void noteVerified(Class<?> type) {
        synchronized (LOCK) {
            if (isUnverified(type) || ClassPatch.of(type).initializationState instanceof Class<?>[]) {
                ClassPatch.of(type).initializationState = null;
            }
        }
    }

    private static void runInitializers(ClassPatch target) {
        Object failure = CAUSE_UNKNOWN;
        boolean supertypesAreReady = false;
        try {
            if (target.initializedFirst != null) {
                for (Class<?> supertype : target.initializedFirst) {
                    initialize(supertype);
                }
            }
            supertypesAreReady = true;
            if (target.initializer != 0) {
                Intrinsics.callInitializer(target.initializer);
            } else if (Intrinsics.isOpenWorld()) {
                Preparation.runInitializer((Class<?>)(Object)target);
            }
            failure = null;
        } catch (Throwable thrown) {
            try {
                failure = summarize(thrown);
            } catch (VirtualMachineError noRoom) {
                // As on HotSpot, the error that took the room is then the cause itself.
                boolean tookRoom = thrown instanceof OutOfMemoryError || thrown instanceof StackOverflowError;
                failure = tookRoom ? thrown : CAUSE_UNKNOWN;
            }
            if (supertypesAreReady && !(thrown instanceof Error)) {
                throw new ExceptionInInitializerError(thrown);
            }
            throw thrown;
        } finally {
            finish(target, failure);
        }
    }

    /** Returns whether this thread is to initialise the class. */
    private static boolean claim(ClassPatch target) {
        Object failure;
        synchronized (LOCK) {
            while (target.initializationState instanceof Thread) {
                Monitors.awaitUninterruptibly(LOCK);
            }
            if (target.initialized) {
                return false;
            }
            failure = target.initializationState;
            if (failure == null) {
                target.initializationState = Thread.currentThread();
                return true;
            }
        }
        Error error = new NoClassDefFoundError(
                "Could not initialize class " + ((Class<?>)(Object)target).getName());
        if (failure instanceof Throwable cause) {
            error.initCause(cause);
        }
        throw error;
    }

    @NoStackCheck
    private static void finish(ClassPatch target, Object failure) {
        synchronized (LOCK) {
            target.initializationState = failure;
            target.initialized = failure == null;
            Monitors.notifyWaitSet(LOCK, true);
        }
    }

    /** As HotSpot does, keeps a description and the trace, not the exception and all that it holds. */
    private static Throwable summarize(Throwable thrown) {
        String detail = ThrowablePatch.of(thrown).detailMessage;
        Throwable summary = new ExceptionInInitializerError(
                "Exception " + thrown.getClass().getName() + (detail == null ? "" : ": " + detail)
                + " [in thread \"" + Thread.currentThread().getName() + "\"]");
        ThrowablePatch.of(summary).copyStackTrace(ThrowablePatch.of(thrown));
        return summary;
    }
}
