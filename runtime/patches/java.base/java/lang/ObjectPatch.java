package java.lang;

import jaot.annotation.Named;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.objects.Allocation;
import jaot.objects.IdentityHash;
import jaot.threads.Monitors;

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
        return Allocation.copyOf(original);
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
