// A virtual thread that switches at any depth keeps its frames, results, arguments, traces and exceptions.
// CHECK: depth 1200:

import java.util.*;
import java.util.concurrent.*;

class DeepSwitches {
    /** So many arguments that some lie in the caller's frame. */
    static double wide(int depth, long a, long b, long c, long d, long e, long f, long g, String h, double x) {
        if (depth == 0) {
            Thread.yield();
            return x;
        }
        h = depth % 7 == 0 ? Integer.toString(depth) : h;
        double result = wide(depth - 1, b, c, d, e, f, g, a + 1, h, x + 0.5);
        if (depth % 5 == 0) {
            Thread.yield();
        }
        return result + a + g + h.hashCode();
    }

    static Object held(int depth) {
        int[] own = {depth};
        if (depth == 0) {
            Thread.yield();
            System.gc();
            for (int i = 0; i < 20_000; i++) {
                own = new int[] {-i};
            }
            Thread.yield();
            return own[0] + new Throwable().getStackTrace().length / 500L + StackWalker.getInstance().walk(
                    frames -> frames.filter(frame -> frame.getMethodName().equals("held")).count());
        }
        return (Long)held(depth - 1) + own[0];
    }

    static long caught(int depth, int every) {
        if (depth == 0) {
            Thread.yield();
            throw new IllegalStateException("0");
        }
        if (depth % every != 0) {
            return caught(depth - 1, every) + depth;
        }
        try {
            return caught(depth - 1, every);
        } catch (IllegalStateException e) {
            Thread.yield();
            throw new IllegalStateException(Integer.toString(e.getMessage().hashCode() + depth));
        }
    }

    /** Goes up and down, so that the frozen frames need a larger array, and then a smaller one. */
    static long waves(int depth, Random random, int[] steps) {
        long sum = depth;
        Thread.yield();
        while (steps[0]-- > 0 && depth < 1200 && random.nextInt(100) < (steps[0] / 3000 % 2 == 0 ? 70 : 25)) {
            sum = sum * 31 + waves(depth + 1, random, steps);
        }
        return sum;
    }

    static String work(int depth) {
        String thrown;
        try {
            thrown = "returned " + caught(depth, 97);
        } catch (IllegalStateException e) {
            thrown = e.getMessage();
        }
        return "depth " + depth + ": " + wide(depth, 1, 2, 3, 4, 5, 6, 7, "", 0) + " " + held(depth) + " " + thrown
                + " " + waves(0, new Random(depth), new int[] {8999});
    }

    static void main(String[] args) throws Exception {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<String>> results = new ArrayList<>();
            for (int depth : new int[] {1, 20, 45, 90, 200, 700, 1200}) {
                results.add(threads.submit(() -> work(depth)));
            }
            for (Future<String> result : results) {
                System.out.println(result.get());
            }
        }
    }
}
