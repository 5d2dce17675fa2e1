package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Account;
import jaot.posix.Descriptors;
import jaot.posix.FileStatus;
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
            describeCommandLine(PlatformText.decode(block));
        }
    }

    /** As under java, the arguments end at the first empty one. */
    private void describeCommandLine(String block) {
        int empty = block.indexOf("\0\0");
        String[] words = (empty == -1 ? block : block.substring(0, empty)).split("\0");
        if (command == null) {
            commandLine = String.join(" ", words);
        } else if (words.length > 0) {
            arguments = Arrays.copyOfRange(words, 1, words.length);
        }
    }
}
