// An agent in JAVA_TOOL_OPTIONS is ignored with a warning.
// RUN: env JAVA_TOOL_OPTIONS=-javaagent:agent.jar %app %case 2>&1 | FileCheck %s

// CHECK:      Warning: ignoring '-javaagent:agent.jar' in JAVA_TOOL_OPTIONS: a compiled program cannot load an agent
// CHECK-NEXT: []

public class IgnoredAgent {
    public static void main(String[] args) {
        Given.printWords(args);
    }
}
