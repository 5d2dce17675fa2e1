package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.threads.Threads;

@Patch(name = "java.lang.Thread$ThreadIdentifiers")
final class ThreadIdentifiersPatch {
    @Replace("counts in raw memory, which the image cannot carry over from build time")
    static long next() {
        return Thread.PRIMORDIAL_TID + Threads.issueIdentifier();
    }
}
