package java.lang;

import jaot.annotation.Named;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.gates.Features;
import jaot.objects.Allocation;
import jaot.objects.ClassRecords;
import jaot.objects.IdentityHash;
import jaot.threads.Monitors;
import java.lang.ref.FinalizerPatch;

@Patch(Object.class)
@SuppressWarnings("overrides")
final class ObjectPatch {
    @Replace
    @Override
    public int hashCode() {
        return IdentityHash.of(this);
    }

    @Replace
    @Override
    protected Object clone() throws CloneNotSupportedException {
        Object original = this;
        if (!(original instanceof Cloneable)) {
            throw new CloneNotSupportedException(original.getClass().getName());
        }
        Object copy = Allocation.copyOf(original);
        if (Features.finalizedCopies && ClassRecords.hasFinalizer(copy.getClass())) {
            FinalizerPatch.track(copy);
        }
        return copy;
    }

    @Replace
    @Named("notify")
    void notifyOne() {
        Monitors.notify(this, false);
    }

    @Replace
    @Named("notifyAll")
    void notifyEvery() {
        Monitors.notify(this, true);
    }

    @Replace
    void wait0(long millis) throws InterruptedException {
        Monitors.await(this, millis);
    }
}
