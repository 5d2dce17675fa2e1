// StackWalker knows the caller, each frame's method and bytecode index, and the whole of a deep stack.
// CHECK: caller: class WalkerFrames$Client
// CHECK: frame: WalkerFrames.top(WalkerFrames.java:{{[0-9]+}}) ([IJ)Ljava/lang/StackWalker$StackFrame; 8

import java.lang.StackWalker.*;
import java.util.stream.Stream;

public class WalkerFrames {
    static final StackWalker WALKER = StackWalker.getInstance(Option.RETAIN_CLASS_REFERENCE);

    static class Client {
        static Class<?> ask() { return caller(); }
    }

    static Class<?> caller() { return WALKER.getCallerClass(); }

    static StackFrame top(int[] ints, long number) {
        return WALKER.walk(Stream::findFirst).orElseThrow();
    }

    static long descend(int depth) { return depth > 0 ? descend(depth - 1) : WALKER.walk(Stream::count) - 1; }

    public static void main(String[] args) {
        System.out.println("caller: " + Client.ask());
        StackFrame frame = top(null, 0);
        System.out.println("frame: " + frame + " " + frame.getDescriptor() + " " + frame.getByteCodeIndex());
        System.out.println("depth: " + descend(2000));
    }
}
