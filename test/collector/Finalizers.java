// A finalizer runs once, on its own thread and not too soon. It sees a whole object, and may revive it.
// OPTIONS: -Xmx32m
// ALSO: JAOT_GC_STRESS=100
// CHECK:      finalized: true
// CHECK:      phantoms wait for revived objects: 0
// CHECK-NEXT: phantoms queued: true

import java.lang.ref.*;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;

public class Finalizers extends Deaths {
    static final List<Mortal> revived = new Vector<>();
    static final Object LIVE = new Object();
    static final AtomicInteger finalizations = new AtomicInteger();
    static volatile String finalizerName;
    static volatile boolean tooSoon;

    static class Mortal {
        final int id;
        final String text;
        final WeakReference<Object> toLive = new WeakReference<>(LIVE);

        Mortal() { this(-1); }

        Mortal(int id) {
            this.id = id;
            text = "mortal " + id;
        }

        @Override
        @SuppressWarnings("removal")
        protected void finalize() {
            tooSoon |= id < 0;
            finalizerName = Thread.currentThread().getName();
            revived.add(this);
            finalizations.incrementAndGet();
            throw new IllegalStateException("ignored");
        }
    }

    static class Heir extends Mortal {
        Heir(int id) { super(id); }
    }

    public static void main(String[] args) throws InterruptedException {
        Mortal kept = new Mortal();
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        List<Reference<Object>> weak = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            Mortal mortal = i % 2 == 0 ? new Mortal(i) : new Heir(i);
            weak.add(new WeakReference<>(mortal));
            references.add(new PhantomReference<>(mortal, queue));
        }
        expectMost("finalized", finalizations::get);
        System.out.println("on thread: " + finalizerName);
        System.gc();
        boolean whole = true;
        for (int i = 0; i < revived.size(); i++) {
            Mortal mortal = revived.get(i);
            whole &= mortal.text.equals("mortal " + mortal.id) && mortal.toLive.get() == LIVE
                    && weak.get(mortal.id).refersTo(null);
        }
        System.out.println("whole, and weakly unreachable: " + whole);
        System.out.println("phantoms wait for revived objects: " + countCleared());
        AtomicInteger queued = new AtomicInteger();
        expectMost("phantoms queued", () -> {
            revived.clear();
            while (queue.poll() != null) queued.incrementAndGet();
            return queued.get();
        });
        System.out.println("finalized once: " + (finalizations.get() <= COUNT) + ", too soon: " + tooSoon);
        Reference.reachabilityFence(kept);
    }
}
