package jaot.security;

import jaot.annotation.Alias;
import jaot.annotation.CFunction;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.boot.BuildTime;
import jaot.data.Reached;
import jaot.posix.PlatformText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;
import sun.security.util.Debug;
import sun.security.util.SecurityProperties;

/**
 * Keeps dates, locales and file system providers out of programs that only need an algorithm or a setting.
 */
final class LeanSecurity {
    private LeanSecurity() {}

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

    @Patch(name = "java.security.Security$SecPropLoader")
    static final class SettingsLoader {
        @Alias static native void loadFromPath(Path path, Mode mode) throws IOException;

        @Replace("Path.of would search all providers, and the scheme is known")
        static Exception loadExtraFromFileUrl(URI uri, Mode mode) throws IOException {
            Path path;
            try {
                path = FileSystems.getDefault().provider().getPath(uri);
            } catch (IllegalArgumentException e) {
                return e;
            }
            loadFromPath(path, mode);
            return null;
        }
    }

    @Patch(name = "java.security.Security$SecPropLoader$LoadingMode")
    static final class Mode {}

    @Patch(Debug.class)
    static final class DebugOutput {
        @Replace("brings streams, and the formatting of dates in every locale")
        String extraInfo() {
            Thread thread = Thread.currentThread();
            return "[0x" + Long.toHexString(thread.threadId()).toUpperCase(Locale.ROOT) + "|"
                    + thread.getName() + "|" + LogPrefix.callerOutside(Debug.class) + "|"
                    + LogPrefix.localTime() + "]";
        }
    }

    static final class LogPrefix {
        private static final int STRUCT_TM_WORDS = 8;

        static String callerOutside(Class<?> type) {
            for (StackTraceElement frame : new Throwable().getStackTrace()) {
                if (!frame.getClassName().startsWith(type.getName())) {
                    return frame.getFileName() + ":" + frame.getLineNumber();
                }
            }
            return "unknown caller";
        }

        static String localTime() {
            long millis = System.currentTimeMillis();
            long[] fields = new long[STRUCT_TM_WORDS];
            breakDown(new long[] {millis / 1000}, fields);
            byte[] text = new byte[32];
            int length = (int)print(text, text.length, PlatformText.toC("%F %T"), fields);
            return new String(text, 0, length) + "." + Long.toString(1000 + millis % 1000).substring(1);
        }

        @CFunction("localtime_r") private static native long breakDown(long[] seconds, long[] fields);

        @CFunction("strftime")
        private static native long print(byte[] text, long size, long format, long[] fields);
    }
}
