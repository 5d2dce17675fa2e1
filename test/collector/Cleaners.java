// A cleaner's action runs once its object is gone.
// OPTIONS: -Xmx32m
// ALSO: JAOT_GC_STRESS=100
// CHECK: cleaned: true

import java.lang.ref.Cleaner;
import java.util.concurrent.atomic.AtomicInteger;

public class Cleaners extends Deaths {
    public static void main(String[] args) throws InterruptedException {
        Cleaner cleaner = Cleaner.create();
        AtomicInteger cleaned = new AtomicInteger();
        for (int i = 0; i < COUNT; i++) cleaner.register(new int[1], cleaned::incrementAndGet);
        expectMost("cleaned", cleaned::get);
    }
}
