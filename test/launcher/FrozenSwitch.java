// To set a switch that the JDK read during the build gives a warning. One that java's boot reads gives none.
// RUN: %app %case 2>&1 | FileCheck %s --implicit-check-not=Warning

// CHECK:      Warning: setting jdk.charset.GB18030 has no effect: the JDK read it during the build
// CHECK-NEXT: 2000

public class FrozenSwitch {
    public static void main(String[] args) {
        System.setProperty("jdk.module.illegalAccess.silent", "true");
        System.setProperty("jdk.charset.GB18030", "2000");
        System.out.println(System.setProperty("jdk.charset.GB18030", "2000"));
    }
}
