// The command line is stronger than JDK_JAVA_OPTIONS, and that than JAVA_TOOL_OPTIONS. _JAVA_OPTIONS beats them all.
// ENV: JAVA_TOOL_OPTIONS='-Da=tool -Db=tool -Dc="two  words" -Xshare:auto' JDK_JAVA_OPTIONS='-Da=jdk -Db=jdk'
// OPTIONS: -Da=line
// ALSO: _JAVA_OPTIONS=-Da=last
// CHECK: [] a={{line|last}} b=jdk c=two  words

public class OptionOrder {
    public static void main(String[] args) {
        Given.printWords(args);
    }
}
