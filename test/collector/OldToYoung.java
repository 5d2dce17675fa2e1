// A young object lives on if only an old one holds it, however the reference got there.
// ALSO: JAOT_GC_STRESS=7
// CHECK:      field: true
// CHECK:      virtual thread: true

import java.lang.invoke.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;

public class OldToYoung {
    static final class Box {
        Object plain;
        volatile Object ordered;
    }

    static final Object[] IN_IMAGE = new Object[300];
    static Object shared;
    static volatile Object sink;

    static void churn() {
        int count = System.getenv("JAOT_GC_STRESS") == null ? 30_000 : 15;
        for (int i = 0; i < count; i++) sink = new int[] {-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    }

    /** The value is made and stored in a frame that is gone before the collection. */
    static void store(Consumer<Object> writer, int round) {
        int[] value = new int[12];
        Arrays.fill(value, round);
        writer.accept(value);
    }

    static void attempt(String label, Consumer<Object> writer, Supplier<Object> reader) {
        boolean isWhole = true;
        for (int round = 0; round < 12; round++) {
            store(writer, round);
            churn();
            for (int each : (int[]) reader.get()) isWhole &= each == round;
        }
        System.out.println(label + ": " + isWhole);
    }

    public static void main(String[] args) throws Exception {
        Box box = new Box();
        Object[] small = new Object[3], large = new Object[200_000];
        AtomicReference<Object> atomic = new AtomicReference<>();
        VarHandle plain = MethodHandles.lookup().findVarHandle(Box.class, "plain", Object.class);
        System.gc();
        attempt("field", value -> box.plain = value, () -> box.plain);
        attempt("volatile field", value -> box.ordered = value, () -> box.ordered);
        attempt("static field", value -> shared = value, () -> shared);
        attempt("array of the image", value -> IN_IMAGE[299] = value, () -> IN_IMAGE[299]);
        attempt("small array", value -> small[2] = value, () -> small[2]);
        attempt("large array", value -> large[123_456] = value, () -> large[123_456]);
        attempt("arraycopy", value -> System.arraycopy(new Object[] {null, value}, 0, large, 99_998, 2), () -> large[99_999]);
        attempt("shift", value -> {
            large[0] = value;
            System.arraycopy(large, 0, large, 1000, 5000);
            large[0] = null;
        }, () -> large[1000]);
        attempt("fill", value -> Arrays.fill(large, 7000, 9000, value), () -> large[8999]);
        attempt("clone", value -> shared = new Object[] {value}.clone(), () -> ((Object[]) shared)[0]);
        attempt("exchange", atomic::getAndSet, atomic::get);
        attempt("compare and set", value -> atomic.compareAndSet(atomic.get(), value), atomic::get);
        attempt("handle", value -> plain.setRelease(box, value), () -> box.plain);
        attempt("new object", value -> {
            Box fresh = new Box();
            fresh.plain = new Object[] {new int[3], new int[5], value};
            shared = fresh;
        }, () -> ((Object[]) ((Box) shared).plain)[2]);

        boolean[] isWhole = {true};
        Thread parked = Thread.startVirtualThread(() -> {
            for (int round = 0; round < 12; round++) {
                int[] value = {round, round, round, round, round, round, round, round, round, round, round, round};
                Thread other = Thread.ofPlatform().start(OldToYoung::churn);
                try {
                    other.join();
                } catch (InterruptedException e) {
                    return;
                }
                for (int each : value) isWhole[0] &= each == round;
            }
        });
        parked.join();
        System.out.println("virtual thread: " + isWhole[0]);
    }
}
