package java.util.concurrent.locks;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(AbstractOwnableSynchronizer.class)
public final class AbstractOwnableSynchronizerPatch {
    @Alias public Thread exclusiveOwnerThread;
}
