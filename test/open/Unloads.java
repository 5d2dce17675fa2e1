// A loader dies with its classes, but not while an object, an array or a stack trace needs one of them.
// CHECK: nothing: dead
// CHECK: object: alive
import java.lang.ref.*;
import java.util.function.*;

public class Unloads {
    public static class Part implements Supplier<Throwable> {
        @Override
        public Throwable get() {
            Supplier<Throwable> inner = () -> new Throwable();
            return inner.get();
        }
    }

    static Object held;
    static WeakReference<ClassLoader> loader;

    // A thread of its own leaves no stale pointer on a stack.
    static void hold(Function<Supplier<Throwable>, Object> choice) throws InterruptedException {
        Thread thread = new Thread(() -> {
            try {
                Reloader own = new Reloader("own", "Unloads", "Unloads$Part");
                loader = new WeakReference<>(own);
                held = choice.apply(own.make("Unloads$Part"));
            } catch (ReflectiveOperationException failure) {
                throw new AssertionError(failure);
            }
        });
        thread.start();
        thread.join();
    }

    static void check(String label, Function<Supplier<Throwable>, Object> choice) throws InterruptedException {
        // One loader may be held by chance, since the collector is conservative.
        boolean isDead = false;
        for (int attempt = 0; attempt < 5 && !isDead; attempt++) {
            hold(choice);
            for (int i = 0; i < 3; i++)
                System.gc();
            isDead = loader.refersTo(null);
        }
        System.out.println(label + ": " + (isDead ? "dead" : "alive"));
    }

    public static void main(String[] arguments) throws Exception {
        check("nothing", part -> part.get().getStackTrace()[0].getLineNumber());
        check("object", part -> part);
        System.out.println(held.getClass());
        check("array", part -> java.lang.reflect.Array.newInstance(part.getClass(), 0, 0));
        System.out.println(held.getClass());
        check("copy", part -> ((Object[]) java.lang.reflect.Array.newInstance(part.getClass(), 3)).clone());
        System.out.println(held.getClass());
        check("trace", Supplier::get);
        System.out.println(((Throwable) held).getStackTrace()[0]);
    }
}
