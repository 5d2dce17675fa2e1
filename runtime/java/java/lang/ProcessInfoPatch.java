package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Account;
import jaot.posix.Descriptors;
import jaot.posix.FileStatus;
import jaot.posix.Libc;
import jaot.posix.Paths;
import jaot.posix.PlatformText;
import jaot.posix.ProcessStatus;
import java.util.Arrays;

@Patch(ProcessHandleImpl.Info.class)
final class ProcessInfoPatch {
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
