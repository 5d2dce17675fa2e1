package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.Reset;
import jaot.exceptions.StackTraces;
import java.util.List;

@Patch(Throwable.class)
public final class ThrowablePatch {
    /** From StackTraces.backtraceOf. */
    @Alias @Reset private Object backtrace;
    @Alias @Reset private int depth;

    @Alias public String detailMessage;
    @Alias private Throwable cause;
    @Alias private StackTraceElement[] stackTrace;
    @Alias private List<Throwable> suppressedExceptions;

    public static ThrowablePatch of(Throwable throwable) {
        return (ThrowablePatch)(Object)throwable;
    }

    @Replace
    Throwable fillInStackTrace(int unused) {
        Throwable self = (Throwable)(Object)this;
        int[] frames = StackTraces.capture(self);
        backtrace = StackTraces.backtraceOf(frames);
        depth = frames.length;
        return self;
    }

    /** Takes the trace of another, without decoding it. */
    public void copyStackTrace(ThrowablePatch other) {
        backtrace = other.backtrace;
        depth = other.depth;
        stackTrace = other.stackTrace;
    }

    /** Turns off the cause, the trace and suppression, so that one thrower leaves nothing for the next. */
    public void makeShareable() {
        backtrace = null;
        stackTrace = null;
        cause = null;
        suppressedExceptions = null;
    }
}
