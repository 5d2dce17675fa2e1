package jaot.gates;

/** Code behind a closed gate was needed after all. That is a bug in jaot: see compiler/jdk/Gates.h. */
@SuppressWarnings("serial")
public final class ClosedGateError extends InternalError {
    public ClosedGateError() {
        super("jaot left this code out, since no argument in the program seemed to lead to it");
    }
}
