// The executable reads classes that its own code never makes. For one of a module that is not embedded, the error names the flag.
// RUN: %javac -d . -sourcepath %S/Inputs %S/Inputs/Sender.java && %java Sender
// RUN: %java %main common.ser > expected && FileCheck %s < expected
// RUN: %app %case common.ser | diff expected -
// CHECK: Unmade 4 https://example.org/a [x]
// CHECK: TransitionRule[Gap

// RUN: not %app %case rare.ser 2>&1 | FileCheck --check-prefix=RARE %s
// RARE: build it with --add-modules java.desktop

import java.io.FileInputStream;

public class UnmadeClasses {
    public static void main(String[] args) throws Exception {
        Samples.print(new FileInputStream(args[0]));
    }
}
