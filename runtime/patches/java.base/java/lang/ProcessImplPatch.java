package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.posix.Libc;
import jaot.posix.Spawner;
import jaot.text.Charsets;
import java.io.IOException;
import java.nio.charset.Charset;

@Patch(ProcessImpl.class)
final class ProcessImplPatch {
    @Replace
    static void init() {
        Libc.keepChildStatuses();
    }

    /** Every launch mechanism is posix_spawn here, with no helper program. */
    @Replace
    int forkAndExec(int mechanism, byte[] helperPath, byte[] program, byte[] arguments, int argumentCount,
            byte[] environment, int environmentCount, byte[] directory, int[] streams, boolean mergeErrors)
            throws IOException {
        Spawner spawner =
                new Spawner(program, arguments, argumentCount, environment, environmentCount, directory);
        return spawner.start(streams, mergeErrors);
    }

    @Redirect(call = "java/nio/charset/Charset.forName", why = Charsets.ONLY_OF_MACHINE)
    static Charset findEncoding(String name) {
        return Charsets.findOrUtf8(name);
    }
}
