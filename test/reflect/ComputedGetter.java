// A getter of the JDK is found by a name that the program computes.
// CHECK: getter: 7

import java.util.concurrent.atomic.AtomicLong;

public class ComputedGetter {
    public static void main(String[] args) {
        Object counter = new AtomicLong(7);
        Probe.show("getter", () -> counter.getClass().getMethod("get" + "PLAIN".charAt(0) + "lain").invoke(counter));
    }
}
