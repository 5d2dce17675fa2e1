package jaot.posix;

import jaot.annotation.CFunction;

/** The memory of the whole machine, in bytes. */
public final class MachineMemory {
    // struct sysinfo, in words of 8 bytes. On a 64-bit machine its unit is the byte.
    private static final int TOTAL = 4;
    private static final int FREE = 5;
    private static final int TOTAL_SWAP = 8;
    private static final int FREE_SWAP = 9;

    private final long[] fields = new long[14];

    public MachineMemory() {
        sysinfo(fields);
    }

    public long total() {
        return fields[TOTAL];
    }

    public long free() {
        return fields[FREE];
    }

    public long totalSwap() {
        return fields[TOTAL_SWAP];
    }

    public long freeSwap() {
        return fields[FREE_SWAP];
    }

    @CFunction("sysinfo") private static native int sysinfo(long[] fields);
}
