package jaot.data;

import jaot.annotation.Alias;
import jaot.annotation.Named;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import jaot.boot.BuildTime;
import jaot.posix.KernelRandom;
import jaot.reflect.LeftOutError;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Properties;
import java.util.Random;
import java.util.UUID;
import jdk.internal.util.StaticProperty;
import sun.nio.fs.DefaultFileSystemProvider;
import sun.security.util.SecurityProperties;

/** Keeps URLs, jars and the security providers out of programs that only use files and the like. */
final class LeanPatches {
    private static final String NO_PROVIDERS =
            "SecureRandom reads the same source, through the security providers";

    private LeanPatches() {}

    static final class ExceptionDetails {
        static final String KEY = "jdk.includeInExceptions";
        static final String DEFAULT;

        static {
            Properties settings = new Properties();
            try {
                settings.load(new ByteArrayInputStream(BuildTime.readJdkFile("conf/security/java.security")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            DEFAULT = settings.getProperty(KEY);
        }
    }

    @Patch(SecurityProperties.class)
    static final class Settings {
        @Replace("the messages of URI and of sockets ask this, and Security is much larger than they are")
        static boolean includedInExceptions(String detail) {
            String details = Reached.securitySettings
                                     ? SecurityProperties.getOverridableProperty(ExceptionDetails.KEY)
                                     : System.getProperty(ExceptionDetails.KEY, ExceptionDetails.DEFAULT);
            for (int start = 0, end; details != null && start < details.length(); start = end + 1) {
                end = (details + ",").indexOf(',', start);
                if (details.substring(start, end).trim().equalsIgnoreCase(detail)) {
                    return true;
                }
            }
            return false;
        }
    }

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

    @Patch(Module.class)
    static final class ModuleResources {
        @Redirect(call = "java/lang/ClassLoader.findResource", why = "the JDK's own loaders never get here")
        static URL findInOtherLoader(LoaderAlias loader, String module, String name) throws IOException {
            return Reached.otherClassLoaders ? loader.findResource(module, name) : null;
        }
    }

    @Patch(ClassLoader.class)
    static final class LoaderAlias {
        @Alias native URL findResource(String module, String name) throws IOException;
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
