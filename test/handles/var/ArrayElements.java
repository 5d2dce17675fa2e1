// A var handle on an array checks the index and the type of what it stores.
// CHECK: arrays: 2 7 xy
// CHECK: element: java.lang.ArrayStoreException

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

public class ArrayElements {
    public static void main(String[] args) {
        VarHandle longs = MethodHandles.arrayElementVarHandle(long[].class);
        VarHandle objects = MethodHandles.arrayElementVarHandle(Object[].class);
        long[] numbers = {1, 2};
        String[] words = {"x"};
        System.out.println("arrays: " + (long) longs.getAndAdd(numbers, 1, 5) + " " + numbers[1] + " "
                + (String) objects.getAndSet(words, 0, "y") + words[0]);
        Probe.attempt("index", () -> longs.set(numbers, 2, 0L));
        Probe.attempt("element", () -> objects.set(words, 0, 1));
    }
}
