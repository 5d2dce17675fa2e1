package java.io;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.annotation.SomeUpdates;
import jaot.posix.Libc;
import jaot.text.Charsets;
import java.nio.charset.Charset;
import jdk.internal.io.JdkConsoleImpl;

@Patch(Console.class)
final class ConsolePatch {
    @Alias static Charset STDIN_CHARSET;
    @Alias static Charset STDOUT_CHARSET;

    // The bits of ttyStatus.
    private static final int INPUT_BIT = 1;
    private static final int OUTPUT_BIT = 2;
    private static final int ERROR_BIT = 4;

    @Replace("The other consoles are JShell's and JLine's, which is large and needs the native linker.")
    static Console instantiateConsole() {
        return isInteractive() ? new ProxyingConsole(new JdkConsoleImpl(STDIN_CHARSET, STDOUT_CHARSET))
                               : null;
    }

    @Replace
    @SomeUpdates("until 25.0.2")
    static boolean istty() {
        return isInteractive();
    }

    @Replace
    @SomeUpdates("from 25.0.3")
    static int ttyStatus() {
        return (Libc.isatty(0) == 1 ? INPUT_BIT : 0) | (Libc.isatty(1) == 1 ? OUTPUT_BIT : 0)
                | (Libc.isatty(2) == 1 ? ERROR_BIT : 0);
    }

    private static boolean isInteractive() {
        return Libc.isatty(0) == 1 && Libc.isatty(1) == 1;
    }

    @Redirect(call = "java/nio/charset/Charset.forName", why = Charsets.ONLY_OF_MACHINE)
    static Charset findEncoding(String name, Charset utf8) {
        return Charsets.findOrUtf8(name);
    }
}
