package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(ThreadGroup.class)
public final class ThreadGroupPatch {
    @Alias
    public ThreadGroupPatch() {}

    @Alias
    public ThreadGroupPatch(ThreadGroup parent, String name, int maxPriority, boolean daemon) {}
}
