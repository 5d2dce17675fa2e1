// An option that the runtime can't use is an error that names it, its source and the remedy.
// RUN: not %app -Xmx12q %case 2> errors
// RUN: not %app -Xmx99999999999t %case 2>> errors
// RUN: not %app -Xss1k %case 2>> errors
// RUN: not %app -Xms1g -Xmx64m %case 2>> errors
// RUN: not env JAVA_TOOL_OPTIONS=-XX:MaxRAMPercentage=101 %app %case 2>> errors
// RUN: not env JAVA_TOOL_OPTIONS=--frobnicate %app %case 2>> errors
// RUN: not env JAVA_TOOL_OPTIONS='-Da="b' %app %case 2>> errors
// RUN: not env JDK_JAVA_OPTIONS=@absent %app %case 2>> errors
// RUN: not env JDK_JAVA_OPTIONS=--add-opens %app %case 2>> errors
// RUN: not env JDK_JAVA_OPTIONS=--add-opens=java.base %app %case 2>> errors
// RUN: FileCheck %s < errors

// CHECK: Error: invalid option '-Xmx12q' in the command line: give a heap size of 2m or more
// CHECK: Error: invalid option '-Xmx99999999999t'
// CHECK: Error: invalid option '-Xss1k' in the command line: give a stack size from 136k to 1g
// CHECK: Error: the initial heap (-Xms) is above its limit (-Xmx)
// CHECK: Error: invalid option '-XX:MaxRAMPercentage=101' in JAVA_TOOL_OPTIONS: give a number from 0 to 100
// CHECK: Error: unrecognized option '--frobnicate' in JAVA_TOOL_OPTIONS
// CHECK: Error: unmatched quote in JAVA_TOOL_OPTIONS
// CHECK: Error: cannot read 'absent', which JDK_JAVA_OPTIONS names: No such file or directory
// CHECK: Error: '--add-opens' in JDK_JAVA_OPTIONS needs a value
// CHECK: Error: invalid option '--add-opens=java.base' in JDK_JAVA_OPTIONS: give a module, a package

public class BadOptions {
    public static void main(String[] args) {}
}
