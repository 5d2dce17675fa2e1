// Under --finalization=disabled, an object dies without its finalizer.
// OPTIONS: --finalization=disabled
// ALSO: --finalization=enabled

import java.lang.ref.PhantomReference;

public class NoFinalization {
    static volatile boolean wasFinalized;

    @Override
    @SuppressWarnings("removal")
    protected void finalize() {
        wasFinalized = true;
    }

    public static void main(String[] args) throws Exception {
        var first = new PhantomReference<>(new NoFinalization(), null);
        while (!first.refersTo(null)) {
            System.gc();
            Thread.sleep(10);
        }
        System.out.println("finalized: " + wasFinalized);
    }
}
