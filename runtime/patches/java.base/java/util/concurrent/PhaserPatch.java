package java.util.concurrent;

import jaot.annotation.Alias;
import jaot.annotation.Deferred;
import jaot.annotation.Patch;

@Patch(Phaser.class)
final class PhaserPatch {
    @Alias @Deferred static int NCPU;
    @Alias @Deferred static int SPINS_PER_ARRIVAL;
}
