// Threads that load and initialise one class at the same time get one class, initialised once.
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;

public class ParallelLoading {
    public static final AtomicInteger INITIALISED = new AtomicInteger();

    public static class Base {}

    public static class Raced extends Base {
        static {
            INITIALISED.incrementAndGet();
        }
    }

    public static void main(String[] arguments) throws Exception {
        Set<Class<?>> classes = ConcurrentHashMap.newKeySet();
        try (ExecutorService pool = Executors.newFixedThreadPool(4)) {
            for (int round = 0; round < 200; round++) {
                Reloader loader = new Reloader("raced", "ParallelLoading$Raced", "ParallelLoading$Base");
                Callable<Boolean> task = () -> classes.add(loader.make("ParallelLoading$Raced").getClass());
                for (Future<Boolean> each : pool.invokeAll(Collections.nCopies(4, task)))
                    each.get();
            }
        }
        System.out.println(classes.size() + " " + INITIALISED);
    }
}
