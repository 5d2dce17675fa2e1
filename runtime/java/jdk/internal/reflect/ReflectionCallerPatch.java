package jdk.internal.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.invoke.BoundCallers;
import jaot.runtime.StackTraces;
import java.lang.reflect.Method;

@Patch(Reflection.class)
final class ReflectionCallerPatch {
    @Replace
    static Class<?> getCallerClass() {
        // Frame 0 is this method, and frame 1 the one that asks.
        for (int depth = 2;; depth++) {
            int frame = StackTraces.frameAt(depth);
            if (frame == 0) {
                return null;
            }
            Class<?> bound = BoundCallers.callerAt(frame);
            if (bound != null) {
                return bound;
            }
            Class<?> caller = StackTraces.declaringClass(frame);
            boolean isReflective =
                    MethodAccessorImpl.class.isAssignableFrom(caller)
                    || caller == Method.class && StackTraces.methodName(frame).equals("invoke");
            if (!isReflective) {
                return caller;
            }
        }
    }
}
