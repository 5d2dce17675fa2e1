package jdk.internal.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.RunsOften;
import jaot.exceptions.KnownCaller;
import jaot.exceptions.StackTraces;
import jaot.invoke.BoundCallers;
import jaot.reflect.MemberTable;
import jaot.reflect.Members;
import java.lang.reflect.Method;
import jdk.internal.vm.annotation.DontInline;

@Patch(Reflection.class)
final class ReflectionPatch {
    @Replace
    @DontInline
    @RunsOften
    static Class<?> getCallerClass() {
        KnownCaller known = KnownCaller.at(KnownCaller.place());
        return known.type != null && BoundCallers.callerAt(known.frame) == null ? known.type : searchCaller();
    }

    private static Class<?> searchCaller() {
        // Frame 0 is getCallerClass, and frame 1 the one that asks.
        int nearest = StackTraces.frameAt(2);
        if (nearest == 0) {
            return null;
        }
        Class<?> caller = callerAt(nearest);
        if (caller == null) {
            // frameAt walks from the top each time, and reflection can call itself thousands deep.
            int[] frames = StackTraces.ofCurrentThread();
            for (int depth = 3; caller == null && depth < frames.length; depth++) {
                caller = callerAt(frames[depth]);
            }
        }
        return caller;
    }

    /** Gives null for a frame of reflection. */
    private static Class<?> callerAt(int frame) {
        Class<?> bound = BoundCallers.callerAt(frame);
        if (bound != null) {
            return bound;
        }
        return StackTraces.callsForAnother(frame) ? null : StackTraces.declaringClass(frame);
    }

    @Replace
    static int getClassAccessFlags(Class<?> type) {
        return type.isArray() ? type.getModifiers() : ClassPatch.of(type).getClassAccessFlagsRaw0();
    }

    @Replace
    static boolean areNestMates(Class<?> first, Class<?> second) {
        return first.getNestHost() == second.getNestHost();
    }

    @Replace("reads a flag, so that Method.invoke needs neither the annotation parser nor proxies")
    static boolean isCallerSensitive(Method method) {
        return Members.tableOf(method).has(Members.slotOf(method), MemberTable.CALLER_SENSITIVE);
    }
}
