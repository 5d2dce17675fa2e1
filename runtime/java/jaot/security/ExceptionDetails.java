package jaot.security;

import jaot.boot.BuildTime;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Properties;

/** One setting of java.security, read at build time so that using it needs no java.security.Security. */
public final class ExceptionDetails {
    public static final String KEY = "jdk.includeInExceptions";
    public static final String DEFAULT;

    static {
        Properties settings = new Properties();
        try {
            settings.load(new ByteArrayInputStream(BuildTime.readJdkFile("conf/security/java.security")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        DEFAULT = settings.getProperty(KEY);
    }

    private ExceptionDetails() {}
}
