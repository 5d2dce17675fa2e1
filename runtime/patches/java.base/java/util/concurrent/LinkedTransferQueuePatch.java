package java.util.concurrent;

import jaot.annotation.Alias;
import jaot.annotation.Deferred;
import jaot.annotation.Patch;

@Patch(LinkedTransferQueue.class)
final class LinkedTransferQueuePatch {
    @Patch(LinkedTransferQueue.DualNode.class)
    static final class DualNodePatch {
        @Alias @Deferred static boolean isUniprocessor;
    }
}
