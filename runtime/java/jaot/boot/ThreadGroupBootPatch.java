package jaot.boot;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(ThreadGroup.class)
final class ThreadGroupBootPatch {
    @Alias
    ThreadGroupBootPatch() {}

    @Alias
    ThreadGroupBootPatch(ThreadGroup parent, String name, int maxPriority, boolean daemon) {}
}
