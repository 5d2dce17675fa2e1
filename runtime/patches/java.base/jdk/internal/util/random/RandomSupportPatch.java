package jdk.internal.util.random;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.posix.Entropy;

@Patch(RandomSupport.class)
final class RandomSupportPatch {
    @Redirect(call = "java/security/SecureRandom.getSeed",
            why = "it reads the same source, through all the security providers")
    static byte[]
    getSeed(int length) {
        return Entropy.seed(length);
    }
}
