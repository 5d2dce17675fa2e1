package jaot.exceptions;

import java.lang.invoke.MethodType;

/** A frame as a StackWalker shows it. */
final class WalkedFrame implements StackWalker.StackFrame {
    private final int frame;
    private final boolean retainsClass;
    private final boolean dropsMethod;

    WalkedFrame(int frame, boolean retainsClass, boolean dropsMethod) {
        this.frame = frame;
        this.retainsClass = retainsClass;
        this.dropsMethod = dropsMethod;
    }

    private void requireClass() {
        if (!retainsClass) {
            throw new UnsupportedOperationException("No access to RETAIN_CLASS_REFERENCE");
        }
    }

    /** Gives the frame, or throws if the walker has the option DROP_METHOD_INFO. */
    private int inMethod() {
        if (dropsMethod) {
            throw new UnsupportedOperationException();
        }
        return frame;
    }

    @Override
    public String getClassName() {
        return StackTraces.declaringClass(frame).getName();
    }

    @Override
    public Class<?> getDeclaringClass() {
        requireClass();
        return StackTraces.declaringClass(frame);
    }

    @Override
    public String getMethodName() {
        return StackTraces.methodName(inMethod());
    }

    @Override
    public MethodType getMethodType() {
        return MethodType.fromMethodDescriptorString(getDescriptor(), getDeclaringClass().getClassLoader());
    }

    @Override
    public String getDescriptor() {
        String descriptor = StackTraces.descriptor(inMethod());
        requireClass();
        return descriptor;
    }

    @Override
    public int getByteCodeIndex() {
        return isNativeMethod() ? -1 : StackTraces.bytecodeIndex(frame);
    }

    @Override
    public String getFileName() {
        return StackTraces.fileName(inMethod());
    }

    @Override
    public int getLineNumber() {
        return StackTraces.lineNumber(inMethod());
    }

    @Override
    public boolean isNativeMethod() {
        return StackTraces.isNative(inMethod());
    }

    @Override
    public StackTraceElement toStackTraceElement() {
        return StackTraceElementPatch.describe(new int[] {inMethod()})[0];
    }

    @Override
    public String toString() {
        return dropsMethod ? getClassName() + " " : toStackTraceElement().toString();
    }
}
