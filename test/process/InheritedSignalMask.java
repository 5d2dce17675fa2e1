// A child starts with the same signals blocked and ignored as one of java's.
// CHECK:      SigBlk: 0000000000000000
// CHECK-NEXT: SigIgn: 000000018

public class InheritedSignalMask {
    public static void main(String[] args) throws Exception {
        new ProcessBuilder("grep", "^Sig[BI]", "/proc/self/status").inheritIO().start().waitFor();
    }
}
