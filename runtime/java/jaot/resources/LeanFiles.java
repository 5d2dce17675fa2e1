package jaot.resources;

import jaot.annotation.Alias;
import jaot.annotation.Named;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.data.Reached;
import jaot.posix.KernelRandom;
import jaot.reflect.LeftOutError;
import java.io.File;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Random;
import java.util.UUID;
import jdk.internal.util.StaticProperty;
import sun.nio.fs.DefaultFileSystemProvider;

/** Keeps the security providers and reflection out of programs that only need files or random names. */
final class LeanFiles {
    private static final String NO_PROVIDERS =
            "SecureRandom reads the same source, through the security providers";

    private LeanFiles() {}

    @Patch(name = "java.nio.file.FileSystems$DefaultFileSystemHolder")
    static final class DefaultFileSystem {
        @Original("defaultFileSystem") private static native FileSystem ofNamedProviders();

        @Replace("needs no URI or reflection unless the class path can replace the provider")
        static FileSystem defaultFileSystem() {
            if (Reached.classPathFileSystems) {
                return ofNamedProviders();
            }
            String provider = System.getProperty("java.nio.file.spi.DefaultFileSystemProvider");
            if (provider != null) {
                throw new LeftOutError("the file system provider " + provider, provider);
            }
            return DefaultFileSystemProvider.theFileSystem();
        }
    }

    @Patch(UUID.class)
    static final class Uuids {
        @Replace(NO_PROVIDERS)
        static UUID randomUUID() {
            // RFC 9562, section 5.4.
            Random random = new KernelRandom();
            return new UUID(random.nextLong() & ~0xf000L | 0x4000L, random.nextLong() >>> 2 | Long.MIN_VALUE);
        }
    }

    @Patch(name = "java.io.File$TempDirectory")
    static final class TemporaryFiles {
        @Alias static File TMPDIR;

        @Named("<clinit>")
        @Replace(NO_PROVIDERS)
        static void initialize() {
            TMPDIR = new File(StaticProperty.javaIoTmpDir());
        }

        @Redirect(call = "java/security/SecureRandom.nextLong", why = NO_PROVIDERS)
        static long nextNumber(SecureRandom unset) {
            return new KernelRandom().nextLong();
        }
    }

    @Patch(name = "java.nio.file.TempFileHelper")
    static final class TemporaryPaths {
        @Alias static Path tmpdir;
        @Alias static boolean isPosix;

        @Named("<clinit>")
        @Replace(NO_PROVIDERS)
        static void initialize() {
            tmpdir = Path.of(StaticProperty.javaIoTmpDir());
            isPosix = FileSystems.getDefault().supportedFileAttributeViews().contains("posix");
        }

        @Redirect(call = "java/security/SecureRandom.nextLong", why = NO_PROVIDERS)
        static long nextNumber(SecureRandom unset) {
            return new KernelRandom().nextLong();
        }
    }
}
