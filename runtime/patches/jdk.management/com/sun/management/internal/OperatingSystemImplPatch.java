package com.sun.management.internal;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.management.ProcessorLoad;
import jaot.posix.Descriptors;
import jaot.posix.Libc;
import jaot.posix.MachineMemory;
import jaot.posix.PlatformText;
import java.io.File;

@Patch(OperatingSystemImpl.class)
final class OperatingSystemImplPatch {
    private static final int SC_NPROCESSORS_CONF = 83;
    private static final int SC_NPROCESSORS_ONLN = 84;

    /** Starts the periods that the first loads cover. */
    @Replace
    static void initialize0() {
        ProcessorLoad.ofProcess();
        ProcessorLoad.ofProcessor(ProcessorLoad.ALL_PROCESSORS);
    }

    @Replace
    long getCommittedVirtualMemorySize0() {
        byte[] sizes = Descriptors.readFile("/proc/self/statm");
        return sizes == null ? -1
                             : Long.parseLong(PlatformText.decode(sizes).split(" ")[0]) * Libc.getpagesize();
    }

    @Replace
    long getTotalMemorySize0() {
        return new MachineMemory().total();
    }

    @Replace
    long getFreeMemorySize0() {
        return new MachineMemory().free();
    }

    @Replace
    long getTotalSwapSpaceSize0() {
        return new MachineMemory().totalSwap();
    }

    @Replace
    long getFreeSwapSpaceSize0() {
        return new MachineMemory().freeSwap();
    }

    @Replace
    long getMaxFileDescriptorCount0() {
        long[] limits = new long[2];
        return Libc.getrlimit(Libc.RLIMIT_NOFILE, limits) == 0 ? limits[0] : -1;
    }

    /** Does not count the descriptor that is open only to list them. */
    @Replace
    long getOpenFileDescriptorCount0() {
        String[] open = new File("/proc/self/fd").list();
        return open == null ? -1 : open.length - 1;
    }

    @Replace
    long getProcessCpuTime0() {
        return ProcessorLoad.processNanos();
    }

    @Replace
    double getProcessCpuLoad0() {
        return ProcessorLoad.ofProcess();
    }

    @Replace
    double getCpuLoad0() {
        return ProcessorLoad.ofProcessor(ProcessorLoad.ALL_PROCESSORS);
    }

    @Replace
    double getSingleCpuLoad0(int processor) {
        return ProcessorLoad.ofProcessor(processor);
    }

    @Replace
    long getHostTotalCpuTicks0() {
        return ProcessorLoad.machineNanos();
    }

    @Replace
    int getHostConfiguredCpuCount0() {
        return (int)Libc.sysconf(SC_NPROCESSORS_CONF);
    }

    @Replace
    int getHostOnlineCpuCount0() {
        return (int)Libc.sysconf(SC_NPROCESSORS_ONLN);
    }
}
