// Virtual threads park in interpreted frames, whose objects outlive collections meanwhile.
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

public class ParkedInInterpreter {
    public static class Deep implements BiFunction<Integer, CountDownLatch, String> {
        @Override
        public String apply(Integer depth, CountDownLatch latch) {
            int[] onlyHere = {depth};
            if (depth > 0)
                return apply(depth - 1, latch).length() + "+" + onlyHere[0];
            try {
                latch.countDown();
                latch.await();
            } catch (InterruptedException failure) {
                throw new AssertionError(failure);
            }
            return "";
        }
    }

    public static void main(String[] arguments) throws Exception {
        BiFunction<Integer, CountDownLatch, String> deep = new Reloader("own", "ParkedInInterpreter$Deep").make("ParkedInInterpreter$Deep");
        int threads = 500;
        CountDownLatch latch = new CountDownLatch(threads + 1);
        List<Future<String>> results = new ArrayList<>();
        try (ExecutorService pool = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < threads; i++) {
                int depth = i;
                results.add(pool.submit(() -> deep.apply(depth, latch)));
            }
            while (latch.getCount() > 1)
                Thread.yield();
            System.gc();
            for (int i = 0; i < 200_000; i++)
                garbage = new int[] {-1};
            latch.countDown();
        }
        System.out.println(results.stream().map(Future::resultNow).toList());
    }

    static volatile Object garbage;
}
