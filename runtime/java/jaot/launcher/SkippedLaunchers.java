package jaot.launcher;

import jaot.gates.Features;
import java.io.File;
import java.util.Locale;

/**
 * An executable does without the launchers of Spring Boot and Quarkus. Some settings would make those start
 * something else, so the program must not start as if they were absent.
 */
final class SkippedLaunchers {
    private SkippedLaunchers() {}

    static void refuseTheirSettings() {
        if (Features.springLauncher) {
            refuseIf(!System.getProperty("jarmode", "").isBlank(), "jarmode", "Spring Boot");
        }
        if (Features.springLoaderProperties) {
            refuseLoaderProperties();
        }
        if (Features.quarkusLauncher) {
            String rebuild = "quarkus.launch.rebuild";
            String development = "QUARKUS_LAUNCH_DEVMODE";
            refuseIf(Boolean.getBoolean(rebuild), rebuild, "Quarkus");
            refuseIf(Boolean.parseBoolean(System.getenv(development)), development, "Quarkus");
        }
    }

    private static void refuseLoaderProperties() {
        String[] keys = {"loader.path", "loader.home", "loader.args", "loader.main", "loader.config.name",
                "loader.config.location"};
        for (String key : keys) {
            String variable = key.replace('.', '_').toUpperCase(Locale.ROOT);
            refuseIf(System.getProperty(key) != null, key, "Spring Boot");
            refuseIf(System.getenv(variable) != null, variable, "Spring Boot");
        }
        refuseIf(new File("loader.properties").exists(), "loader.properties", "Spring Boot");
    }

    private static void refuseIf(boolean isSet, String setting, String framework) {
        if (isSet) {
            Launcher.refuse(
                    "Error: " + setting + " is for the launcher of " + framework
                    + ", which a compiled program does without; remove it, or run the jar with java");
        }
    }
}
