package java.util.stream;

import jaot.annotation.Alias;
import jaot.annotation.Deferred;
import jaot.annotation.Patch;

@Patch(AbstractTask.class)
final class AbstractTaskPatch {
    @Alias @Deferred static int LEAF_TARGET;
}
