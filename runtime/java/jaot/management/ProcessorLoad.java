package jaot.management;

import jaot.annotation.CFunction;
import jaot.posix.Descriptors;
import jaot.posix.Libc;
import jaot.posix.PlatformText;
import jaot.threads.Clocks;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

/** The busy share of processor time from one question to the next, and at first since the machine started. */
public final class ProcessorLoad {
    public static final int ALL_PROCESSORS = -1;

    // Columns of a line of /proc/stat. Those after STEAL are already counted in the others.
    private static final int IDLE = 4;
    private static final int WAITING_FOR_DISK = 5;
    private static final int STEAL = 8;

    private static final long NANOS_PER_TICK = Clocks.NANOS_PER_SECOND / Libc.sysconf(Libc.SC_CLK_TCK);
    private static final Map<Integer, ProcessorLoad> OF_PROCESSORS = new HashMap<>();
    private static final ProcessorLoad OF_PROCESS = new ProcessorLoad();

    private long busyBefore;
    private long totalBefore;

    private ProcessorLoad() {}

    /** Returns -1 if the kernel does not tell, as do the others. */
    public static synchronized double ofProcessor(int number) {
        Times times = Times.read(number);
        return times == null ? -1
                             : OF_PROCESSORS.computeIfAbsent(number, absent -> new ProcessorLoad())
                                       .advance(times.busy, times.total);
    }

    public static synchronized double ofProcess() {
        Times times = Times.read(ALL_PROCESSORS);
        return times == null ? -1 : OF_PROCESS.advance(processNanos(), times.total);
    }

    public static long machineNanos() {
        Times times = Times.read(ALL_PROCESSORS);
        return times == null ? -1 : times.total;
    }

    @CFunction("jaot_process_processor_nanos") public static native long processNanos();

    private double advance(long busy, long total) {
        double share = total > totalBefore ? (double)(busy - busyBefore) / (total - totalBefore) : 0;
        busyBefore = busy;
        totalBefore = total;
        return Math.clamp(share, 0, 1);
    }

    /** In nanoseconds. */
    private record Times(long busy, long total) {
        static Times read(int processor) {
            byte[] table = Descriptors.readFile("/proc/stat");
            String label = processor == ALL_PROCESSORS ? "cpu " : "cpu" + processor + " ";
            for (String line : table == null ? new String[0] : PlatformText.decode(table).split("\n")) {
                if (line.startsWith(label)) {
                    return parse(new StringTokenizer(line.substring(label.length())));
                }
            }
            return null;
        }

        private static Times parse(StringTokenizer columns) {
            long busy = 0;
            long total = 0;
            for (int column = 1; column <= STEAL && columns.hasMoreTokens(); column++) {
                long nanos = Long.parseLong(columns.nextToken()) * NANOS_PER_TICK;
                total += nanos;
                busy += column == IDLE || column == WAITING_FOR_DISK ? 0 : nanos;
            }
            return new Times(busy, total);
        }
    }
}
