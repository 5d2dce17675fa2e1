package sun.management;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.annotation.SomeUpdates;
import jaot.launcher.RuntimeOptions;
import jaot.link.Unloading;
import jaot.management.HeapStatistics;
import jaot.posix.Libc;
import jaot.reflect.ClassNames;
import jaot.threads.ThreadCounts;
import jaot.threads.Threads;

/** The facts behind the beans for the runtime and for class loading, and what the others support. */
@Patch(VMManagementImpl.class)
final class VMManagementImplPatch {
    @Alias static boolean threadContentionMonitoringSupport;
    @Alias static boolean currentThreadCpuTimeSupport;
    @Alias static boolean otherThreadCpuTimeSupport;
    @Alias static boolean objectMonitorUsageSupport;
    @Alias static boolean synchronizerUsageSupport;

    /** It can be set, but there is never a class loading to log. */
    static volatile boolean verboseClass;
    private static long startMillis;

    /** The version of the interface between this module and HotSpot, for which the patches stand in. */
    @Replace
    static String getVersion0() {
        return "4.0";
    }

    @Replace
    static void initOptionalSupportFields() {
        threadContentionMonitoringSupport = true;
        currentThreadCpuTimeSupport = true;
        otherThreadCpuTimeSupport = true;
        objectMonitorUsageSupport = true;
        synchronizerUsageSupport = true;
    }

    @Replace
    boolean isThreadContentionMonitoringEnabled() {
        return ThreadCounts.measuresContention;
    }

    /** The kernel always counts a thread's processor time. */
    @Replace
    boolean isThreadCpuTimeEnabled() {
        return true;
    }

    @Replace
    boolean isThreadAllocatedMemoryEnabled() {
        return false;
    }

    /** False says that nothing was being recorded for HotSpot's cache. */
    @Replace
    @SomeUpdates("25.0.5 has it, and 25.0.3 does not")
    boolean endAOTRecording() {
        return false;
    }

    @Replace("Without a name there is no bean for compilation, and programs don't expect null.")
    String getCompilerName() {
        return "jaot";
    }

    /** Nothing is compiled while the program runs, and the bean says that it has no such time. */
    @Replace
    long getTotalCompileTime() {
        return 0;
    }

    @Replace
    long getTotalClassCount() {
        return ClassNames.count() + Unloading.loadedCount();
    }

    @Replace
    long getUnloadedClassCount() {
        return Unloading.unloadedCount();
    }

    @Replace
    boolean getVerboseClass() {
        return verboseClass;
    }

    @Replace
    boolean getVerboseGC() {
        return HeapStatistics.logsCollections();
    }

    @Replace
    int getProcessId() {
        return Libc.getpid();
    }

    @Replace
    String[] getVmArguments0() {
        return RuntimeOptions.current().runtimeArguments();
    }

    @Replace
    long getStartupTime() {
        synchronized (this) {
            if (startMillis == 0) {
                startMillis = System.currentTimeMillis() - getUptime0();
            }
            return startMillis;
        }
    }

    @Replace
    long getUptime0() {
        return new HeapStatistics().uptime();
    }

    @Replace
    int getAvailableProcessors() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Replace
    long getTotalThreadCount() {
        return ThreadCounts.started();
    }

    @Replace
    int getLiveThreadCount() {
        return Threads.all().length;
    }

    @Replace
    int getPeakThreadCount() {
        return ThreadCounts.peak();
    }

    @Replace
    int getDaemonThreadCount() {
        int count = 0;
        for (Thread thread : Threads.all()) {
            count += thread.isDaemon() ? 1 : 0;
        }
        return count;
    }
}
