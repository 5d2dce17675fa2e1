package java.io;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Libc;

@Patch(Console.class)
final class ConsolePatch {
    @Replace
    static int ttyStatus() {
        return (Libc.isatty(0) == 1 ? Console.TTY_STDIN_MASK : 0)
                | (Libc.isatty(1) == 1 ? Console.TTY_STDOUT_MASK : 0)
                | (Libc.isatty(2) == 1 ? Console.TTY_STDERR_MASK : 0);
    }
}
