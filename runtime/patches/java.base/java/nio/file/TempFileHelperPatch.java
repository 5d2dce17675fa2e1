package java.nio.file;

import jaot.annotation.Alias;
import jaot.annotation.Named;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.posix.KernelRandom;
import java.security.SecureRandom;
import jdk.internal.util.StaticProperty;

@Patch(TempFileHelper.class)
final class TempFileHelperPatch {
    @Alias static Path tmpdir;
    @Alias static boolean isPosix;

    @Named("<clinit>")
    @Replace("SecureRandom reads the same source, through the security providers")
    static void initialize() {
        tmpdir = Path.of(StaticProperty.javaIoTmpDir());
        isPosix = FileSystems.getDefault().supportedFileAttributeViews().contains("posix");
    }

    @Redirect(call = "java/security/SecureRandom.nextLong",
            why = "SecureRandom reads the same source, through the security providers")
    static long
    nextNumber(SecureRandom unset) {
        return new KernelRandom().nextLong();
    }
}
