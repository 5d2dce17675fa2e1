package java.util.concurrent.atomic;

import jaot.annotation.Alias;
import jaot.annotation.Deferred;
import jaot.annotation.Patch;

@Patch(Striped64.class)
final class Striped64Patch {
    @Alias @Deferred static int NCPU;
}
