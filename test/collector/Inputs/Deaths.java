import java.lang.ref.Reference;
import java.util.*;
import java.util.function.IntSupplier;

/** A stale word on a stack may keep a few dead objects, so only most of them need to go. No reachable one may. */
class Deaths {
    static final int COUNT = 500;
    static final List<Reference<Object>> references = new ArrayList<>();

    static void expectMost(String label, IntSupplier gone) throws InterruptedException {
        for (int round = 0; round < 500 && gone.getAsInt() < COUNT * 0.9; round++) {
            System.gc();
            Thread.sleep(10);
        }
        System.out.println(label + ": " + (gone.getAsInt() >= COUNT * 0.9));
    }

    static int countCleared() {
        int cleared = 0;
        for (Reference<Object> reference : references) cleared += reference.refersTo(null) ? 1 : 0;
        return cleared;
    }
}
