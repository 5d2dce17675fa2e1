// JDK_JAVA_OPTIONS can name a file of options, with quotes, comments and continued lines.
// RUN: env JDK_JAVA_OPTIONS=@%S/Inputs/arguments %java %main > expected && FileCheck %s < expected
// RUN: env JDK_JAVA_OPTIONS=@%S/Inputs/arguments %app %case | diff expected -

// CHECK:      [] a=one, continued b=back\slash c=#"\ end
// CHECK-NEXT: open: true false

public class ArgumentFile {
    public static void main(String[] args) {
        Given.printWords(args);
        Given.printOpen();
    }
}
