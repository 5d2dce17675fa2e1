package java.lang.management;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(ThreadInfo.class)
public final class ThreadInfoPatch {
    @Alias
    public ThreadInfoPatch(Thread thread, int status, Object lock, Thread owner, long timesBlocked,
            long millisBlocked, long timesWaited, long millisWaited, StackTraceElement[] trace,
            Object[] monitors, int[] depths, Object[] synchronizers) {}
}
