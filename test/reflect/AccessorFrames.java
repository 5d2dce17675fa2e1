// A trace through a reflective call has the frames of the JDK's accessors, with their lines.
// CHECK: jdk.internal.reflect.DirectMethodHandleAccessor.invoke(
// CHECK: jdk.internal.reflect.DirectConstructorHandleAccessor.newInstance(

import java.lang.StackWalker.Option;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;

public class AccessorFrames {
    public static class Target {
        public Target(int kind) {
            fail(kind);
        }

        public static void fail(int kind) {
            switch (kind) {
                case 0 -> throw new IllegalStateException();
                case 1 -> throw new NullPointerException();
                case 2 -> throw new ClassCastException();
                default -> StackWalker.getInstance(Option.SHOW_REFLECT_FRAMES)
                        .walk(frames -> frames.limit(4).toList())
                        .forEach(System.out::println);
            }
        }
    }

    static void trace(Probe.Action action) {
        try {
            action.run();
        } catch (Throwable first) {
            for (Throwable thrown = first; thrown != null; thrown = thrown.getCause()) {
                System.out.println(thrown);
                for (StackTraceElement frame : thrown.getStackTrace()) {
                    if (frame.getClassName().equals("AccessorFrames")) {
                        break;
                    }
                    System.out.println("  " + frame);
                }
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Method method = Target.class.getMethod("fail", int.class);
        Constructor<?> constructor = Target.class.getConstructor(int.class);
        for (Object argument : new Object[] {0, 1, 2, 3, "text", 1L, null}) {
            trace(() -> method.invoke(null, argument));
            trace(() -> constructor.newInstance(argument));
        }
        trace(() -> method.invoke(null));
        trace(() -> constructor.newInstance());
        trace(() -> Object.class.getMethod("toString").invoke(null));
        trace(() -> String.class.getMethod("length").invoke(1));
    }
}
