package jaot.posix;

import sun.nio.cs.ISO_8859_1;

/** What /proc/PID/stat says of a process. */
public final class ProcessStatus {
    // Positions among the fields that follow the name of the command.
    private static final int PARENT = 1;
    private static final int USER_TICKS = 11;
    private static final int SYSTEM_TICKS = 12;
    private static final int START_TICKS = 19;

    private static final long TICKS_PER_SECOND = Libc.sysconf(Libc.SC_CLK_TCK);
    /** Read once: it moves with the clock, and start times serve to tell processes apart. */
    private static final long BOOT_MILLIS = readBootSeconds() * 1000;

    public final long parent;
    public final long cpuNanos;
    /** When the process started, in milliseconds since 1970. */
    public final long startMillis;

    private ProcessStatus(String[] fields) {
        parent = Long.parseLong(fields[PARENT]);
        long cpuTicks = Long.parseLong(fields[USER_TICKS]) + Long.parseLong(fields[SYSTEM_TICKS]);
        cpuNanos = cpuTicks * (1_000_000_000 / TICKS_PER_SECOND);
        startMillis = BOOT_MILLIS + Long.parseLong(fields[START_TICKS]) * 1000 / TICKS_PER_SECOND;
    }

    /** Returns null if there is no such process. */
    public static ProcessStatus of(long pid) {
        String line = readText("/proc/" + pid + "/stat");
        // The name is in parentheses, and may itself hold some.
        int nameEnd = line.lastIndexOf(") ");
        return nameEnd == -1 ? null : new ProcessStatus(line.substring(nameEnd + 2).split(" "));
    }

    private static long readBootSeconds() {
        String key = "btime ";
        for (String line : readText("/proc/stat").split("\n")) {
            if (line.startsWith(key)) {
                return Long.parseLong(line.substring(key.length()));
            }
        }
        return 0;
    }

    private static String readText(String path) {
        byte[] bytes = Descriptors.readFile(path);
        return bytes == null ? "" : new String(bytes, ISO_8859_1.INSTANCE);
    }
}
