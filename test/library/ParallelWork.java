// Fork/join tasks and parallel streams give the results of sequential ones.

import module java.base;

class ParallelWork {
    static class Fibonacci extends RecursiveTask<Long> {
        final int n;

        Fibonacci(int n) {
            this.n = n;
        }

        @Override
        protected Long compute() {
            if (n < 2) {
                return (long) n;
            }
            ForkJoinTask<Long> left = new Fibonacci(n - 1).fork();
            return new Fibonacci(n - 2).compute() + left.join();
        }
    }

    static void show(String label, Callable<?> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getName() + " caused by " + e.getCause());
        }
    }

    static void main(String[] args) throws Exception {
        try (ForkJoinPool forks = new ForkJoinPool(3)) {
            show("fork/join", () -> forks.invoke(new Fibonacci(23)));
        }
        show("parallel sum", () -> IntStream.range(0, 500_000).parallel().mapToLong(i -> (long) i * i).sum());
        show("parallel order", () -> IntStream.range(0, 20_000).parallel().mapToObj(Integer::toHexString)
                .sorted().collect(Collectors.joining()).hashCode());
        show("parallel groups", () -> new TreeMap<>(IntStream.range(0, 100_000).parallel().boxed()
                .collect(Collectors.groupingByConcurrent(Integer::bitCount, Collectors.counting()))));
    }
}
