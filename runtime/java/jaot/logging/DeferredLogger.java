package jaot.logging;

import java.util.ResourceBundle;

/** Searches for the real logger only once a message may be wanted. An open build interprets that search. */
final class DeferredLogger implements System.Logger {
    private final String name;
    private volatile System.Logger found;

    DeferredLogger(String name) {
        this.name = name;
    }

    private System.Logger real() {
        if (found == null) {
            found = System.getLogger(name);
        }
        return found;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public boolean isLoggable(Level level) {
        return (level.getSeverity() >= Level.INFO.getSeverity() || DebugLoggers.mayBeOn())
                && real().isLoggable(level);
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {
        if (isLoggable(level)) {
            real().log(level, bundle, message, thrown);
        }
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String message, Object... parameters) {
        if (isLoggable(level)) {
            real().log(level, bundle, message, parameters);
        }
    }
}
