package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.exceptions.StackTraces;

@Patch(NullPointerException.class)
public final class NullPointerExceptionPatch {
    /** The value of `extendedMessageState` once the message is known. */
    private static final int COMPUTED = 2;

    @Alias private Object backtrace;
    @Alias private int extendedMessageState;
    @Alias private String extendedMessage;

    /** For the interpreter, whose sites have no messages. Static, so that no subclass overrides it. */
    public static void explain(NullPointerException exception, String message) {
        NullPointerExceptionPatch self = (NullPointerExceptionPatch)(Object)exception;
        self.extendedMessage = message;
        self.extendedMessageState = COMPUTED;
    }

    @Replace
    String getExtendedNPEMessage() {
        int[] frames = StackTraces.framesOf(backtrace);
        return frames != null && frames.length != 0 ? StackTraces.nullMessage(frames[0]) : null;
    }
}
