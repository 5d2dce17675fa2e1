package jaot.boot;

import jaot.annotation.Original;
import jaot.annotation.Patch;

@Patch(Thread.class)
final class ThreadBootPatch {
    @Original("<init>")
    native void construct(ThreadGroup group, String name, int characteristics, Runnable task, long stackSize);
}
