package java.io;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Libc;
import java.nio.charset.Charset;
import jdk.internal.io.JdkConsoleImpl;

@Patch(Console.class)
final class ConsolePatch {
    @Alias static Charset STDIN_CHARSET;
    @Alias static Charset STDOUT_CHARSET;

    @Replace("The other consoles are JShell's and JLine's, which is large and needs the native linker.")
    static Console instantiateConsole() {
        int both = Console.TTY_STDIN_MASK | Console.TTY_STDOUT_MASK;
        return (ttyStatus() & both) == both
                ? new ProxyingConsole(new JdkConsoleImpl(STDIN_CHARSET, STDOUT_CHARSET))
                : null;
    }

    @Replace
    static int ttyStatus() {
        return (Libc.isatty(0) == 1 ? Console.TTY_STDIN_MASK : 0)
                | (Libc.isatty(1) == 1 ? Console.TTY_STDOUT_MASK : 0)
                | (Libc.isatty(2) == 1 ? Console.TTY_STDERR_MASK : 0);
    }
}
