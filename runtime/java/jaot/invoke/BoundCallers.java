package jaot.invoke;

import jaot.abi.Intrinsics;
import jaot.boot.BuildTime;
import jaot.exceptions.StackTraces;

/**
 * Lets a caller-sensitive method that is called through a handle see the class that looked it up. The
 * frames of a handle are hidden, so the method finds the frame that invoked the handle. For the time of
 * the call, that frame stands for the bound class.
 */
public final class BoundCallers {
    /** Null in a program that binds no caller, which then carries none of this. */
    private static volatile ThreadLocal<BoundCallers> innermost;

    private final int frame;
    private final Class<?> caller;

    private BoundCallers(int frame, Class<?> caller) {
        this.frame = frame;
        this.caller = caller;
    }

    public static Code bind(Code target, Class<?> caller) {
        return arguments -> {
            if (Intrinsics.isBuildTime()) {
                BuildTime.waitForRunTime("it calls a caller-sensitive method through a handle");
            }
            ThreadLocal<BoundCallers> binding = binding();
            BoundCallers outer = binding.get();
            binding.set(new BoundCallers(StackTraces.frameAt(0), caller));
            try {
                return target.call(arguments);
            } finally {
                binding.set(outer);
            }
        };
    }

    /** The class that a frame stands for, or null if that is its own. */
    public static Class<?> callerAt(int frame) {
        if (innermost == null) {
            return null;
        }
        BoundCallers bound = innermost.get();
        return bound != null && bound.frame == frame ? bound.caller : null;
    }

    private static ThreadLocal<BoundCallers> binding() {
        synchronized (BoundCallers.class) {
            if (innermost == null) {
                innermost = new ThreadLocal<>();
            }
            return innermost;
        }
    }
}
