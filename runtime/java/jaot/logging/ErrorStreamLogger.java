package jaot.logging;

import jaot.gates.Features;
import java.util.ResourceBundle;

/**
 * Prints the rare complaints of java.base in a program that does no logging of its own, where
 * System.getLogger would add thousands of methods.
 */
public final class ErrorStreamLogger implements System.Logger {
    private final String name;

    public ErrorStreamLogger(String name) {
        this.name = name;
    }

    /** The program's own logger, if it has the logging framework anyway. */
    public static System.Logger unlessProgramLogs(String name) {
        return Features.logging ? System.getLogger(name) : new ErrorStreamLogger(name);
    }

    public static void print(String level, String message) {
        System.err.println(level + ": " + message);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public boolean isLoggable(Level level) {
        return level.getSeverity() >= Level.INFO.getSeverity();
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {
        if (isLoggable(level)) {
            print(level.name(), thrown == null ? message : message + ": " + thrown);
        }
    }

    /** The JDK's messages that come here use no more of MessageFormat than this. */
    @Override
    public void log(Level level, ResourceBundle bundle, String message, Object... parameters) {
        boolean hasParameter = parameters != null && parameters.length > 0;
        if (isLoggable(level)) {
            print(level.name(),
                    hasParameter ? message.replace("{0}", String.valueOf(parameters[0])) : message);
        }
    }
}
