// Traces, walkers and caller-sensitive methods see interpreted and compiled frames alike.
import java.lang.invoke.MethodHandles;
import java.util.function.Consumer;

public class MixedTraces {
    public static class Middle implements Consumer<Runnable> {
        @Override
        public void accept(Runnable next) {
            System.out.println(MethodHandles.lookup().lookupClass().getClassLoader().getName());
            inner(next, 2);
        }

        private static synchronized void inner(Runnable next, int depth) {
            if (depth == 0)
                next.run();
            else
                inner(next, depth - 1);
        }
    }

    static void report() {
        for (StackTraceElement frame : new Throwable().getStackTrace())
            System.out.println(frame);
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).forEach(frame -> System.out.println(
            frame.getDeclaringClass().getClassLoader().getName() + " " + frame.getMethodName() + frame.getDescriptor() + " " + frame.getByteCodeIndex()));
        throw new IllegalStateException("through");
    }

    public static void main(String[] arguments) throws Exception {
        Consumer<Runnable> middle = new Reloader("middle", "MixedTraces$Middle").make("MixedTraces$Middle");
        try {
            middle.accept(MixedTraces::report);
        } catch (IllegalStateException thrown) {
            System.out.println(thrown + " " + Thread.holdsLock(middle.getClass()));
        }
    }
}
