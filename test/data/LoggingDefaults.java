// Logging has the settings of the JDK's home, and its messages are in the user's language.
// RUN: env -u JAVA_HOME %app %case 2>&1 | FileCheck %s
// CHECK:      INFO java.util.logging.ConsoleHandler
// CHECK-NEXT: LoggingDefaults main
// CHECK-NEXT: WARNING: careful

// RUN: %app -J-Duser.language=de -J-Djava.util.logging.config.file=%S/Inputs/logging.properties %case 2>&1 \
// RUN:   | FileCheck --check-prefix=SET %s
// SET:      FINE java.util.logging.MemoryHandler
// SET-NEXT: LoggingDefaults main
// SET-NEXT: WARNUNG: careful

import java.util.logging.Logger;

public class LoggingDefaults {
    public static void main(String[] args) {
        Logger root = Logger.getLogger("");
        System.out.println(root.getLevel() + " " + root.getHandlers()[0].getClass().getName());
        root.warning("careful");
    }
}
