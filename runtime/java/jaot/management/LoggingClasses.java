package jaot.management;

import jaot.reflect.Keep;

/** What the logging bean calls by reflection. Using this class keeps those methods. */
@SuppressWarnings("deprecation")
public final class LoggingClasses {
    public static final Class<?> MANAGER = java.util.logging.LogManager.class;
    public static final Class<?> BEAN = java.util.logging.LoggingMXBean.class;

    static {
        Keep.method(MANAGER, "getLoggingMXBean");
        Keep.methods(BEAN);
    }

    private LoggingClasses() {}
}
