package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Reset;

@Patch(name = "java.lang.Thread$FieldHolder")
public final class ThreadFieldsPatch {
    @Alias public ThreadGroup group;
    @Alias public long stackSize;
    @Alias public volatile boolean daemon;
    @Alias public volatile int threadStatus;
    @Alias @Reset private ThreadLocal.ThreadLocalMap terminatingThreadLocals;

    private ThreadFieldsPatch() {}
}
