package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Account;
import jaot.posix.Descriptors;
import jaot.posix.Directories;
import jaot.posix.Errno;
import jaot.posix.FileStatus;
import jaot.posix.Libc;
import jaot.posix.Paths;
import jaot.posix.PlatformText;
import jaot.posix.ProcessStatus;
import java.util.Arrays;

/** A start time tells a process from a later one with the same id. Zero matches any. */
@Patch(ProcessHandleImpl.class)
final class ProcessHandleImplPatch {
    @Alias static int NOT_A_CHILD;

    @Replace
    static void initNative() {}

    @Replace
    static long getCurrentPid0() {
        return Libc.getpid();
    }

    @Replace
    static int waitForProcessExit0(long pid, boolean reap) {
        int status;
        do {
            status = Libc.awaitExit((int)pid, reap ? 1 : 0);
        } while (Errno.interrupted(status));
        return status == -1 && Errno.get() == Errno.ECHILD ? NOT_A_CHILD : status;
    }

    /** Returns the start time, or -1 if there is no such process. */
    @Replace
    static long isAlive0(long pid) {
        ProcessStatus status = ProcessStatus.of(pid);
        return status == null ? -1 : status.startMillis;
    }

    @Replace
    static long parent0(long pid, long startTime) {
        ProcessStatus status = ProcessStatus.of(pid);
        return status != null && (startTime == 0 || startTime == status.startMillis) ? status.parent : -1;
    }

    @Replace
    static boolean destroy0(long pid, long startTime, boolean forcibly) {
        return (startTime == 0 || startTime == isAlive0(pid))
                && Libc.kill((int)pid, forcibly ? Libc.SIGKILL : Libc.SIGTERM) == 0;
    }

    /** Lists the children of a process, or all processes for zero. The count may exceed the arrays. */
    @Replace
    static int getProcessPids0(long parent, long[] pids, long[] parents, long[] startTimes) {
        String[] names = Directories.list("/proc");
        if (names == null) {
            throw new RuntimeException("Unable to open /proc");
        }
        int count = 0;
        for (String name : names) {
            if (name.charAt(0) < '1' || name.charAt(0) > '9') {
                continue;
            }
            long pid = Long.parseLong(name);
            ProcessStatus status = ProcessStatus.of(pid);
            if (status == null || (parent != 0 && status.parent != parent)) {
                continue;
            }
            if (count < pids.length) {
                pids[count] = pid;
                if (parents != null) {
                    parents[count] = status.parent;
                }
                if (startTimes != null) {
                    startTimes[count] = status.startMillis;
                }
            }
            count++;
        }
        return count;
    }

    @Patch(ProcessHandleImpl.Info.class)
    static final class InfoPatch {
        @Alias String command;
        @Alias String commandLine;
        @Alias String[] arguments;
        @Alias long startTime;
        @Alias long totalTime;
        @Alias String user;

        /** Leaves alone what the system does not tell. */
        @Replace
        void info0(long pid) {
            ProcessStatus status = ProcessStatus.of(pid);
            if (status != null) {
                startTime = status.startMillis;
                totalTime = status.cpuNanos;
            }
            String folder = "/proc/" + pid;
            FileStatus owner = new FileStatus();
            Account account = owner.read(folder) ? Account.user(owner.user()) : null;
            if (account != null) {
                user = PlatformText.decode(account.name);
            }
            command = Paths.linkTarget(folder + "/exe");
            byte[] block = Descriptors.readFile(folder + "/cmdline");
            if (block != null && block.length > 0) {
                describeCommandLine(block);
            }
        }

        /** java reads one page of the command line, and takes the arguments to end at the first empty one. */
        private void describeCommandLine(byte[] block) {
            int page = Libc.getpagesize();
            boolean isCut = block.length >= page && block[page - 1] != 0;
            String text = PlatformText.decode(Arrays.copyOf(block, Math.min(block.length, page)));
            if (command == null || isCut) {
                commandLine = text.replace('\0', ' ');
            }
            if (!isCut && block[0] != 0) {
                int empty = text.indexOf("\0\0");
                String[] words = (empty == -1 ? text : text.substring(0, empty)).split("\0");
                arguments = Arrays.copyOfRange(words, 1, words.length);
            }
        }
    }
}
