// The runtime tells on standard error which variables it took options from.
// RUN: env JAVA_TOOL_OPTIONS=-Da=tool JDK_JAVA_OPTIONS='-Da=jdk -Db=jdk' %app %case 2>&1 | FileCheck %s

// CHECK:      Picked up JAVA_TOOL_OPTIONS: -Da=tool
// CHECK-NEXT: NOTE: Picked up JDK_JAVA_OPTIONS: -Da=jdk -Db=jdk
// CHECK-NEXT: [] a=jdk

public class PickedUpNotes {
    public static void main(String[] args) {
        Given.printWords(args);
    }
}
