package java.io;

import jaot.annotation.Alias;
import jaot.annotation.Named;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.posix.KernelRandom;
import java.security.SecureRandom;
import jdk.internal.util.StaticProperty;

@Patch(File.class)
final class FilePatch {
    @Alias String path;

    @Patch(name = "java.io.File$TempDirectory")
    static final class TempDirectoryPatch {
        @Alias static File TMPDIR;

        @Named("<clinit>")
        @Replace("SecureRandom reads the same source, through the security providers")
        static void initialize() {
            TMPDIR = new File(StaticProperty.javaIoTmpDir());
        }

        @Redirect(call = "java/security/SecureRandom.nextLong",
                why = "SecureRandom reads the same source, through the security providers")
        static long
        nextNumber(SecureRandom unset) {
            return new KernelRandom().nextLong();
        }
    }
}
