package java.util.concurrent;

import jaot.annotation.Alias;
import jaot.annotation.Deferred;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.posix.Entropy;
import java.util.concurrent.atomic.AtomicLong;

@Patch(ThreadLocalRandom.class)
final class ThreadLocalRandomPatch {
    @Alias @Deferred static ThreadLocalRandom instance;

    @Alias
    @Deferred(withRest = "It gives the seeder a secure seed, if a property asks for one.")
    static AtomicLong seeder;

    @Redirect(call = "java/security/SecureRandom.getSeed",
            why = "it reads the same source, through all the security providers")
    static byte[]
    getSeed(int length) {
        return Entropy.seed(length);
    }
}
