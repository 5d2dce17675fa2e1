// jsr and ret, which javac once wrote for finally. Inputs/generators writes the class that has them.
// CHECK: nested: 1716
// CHECK: cleanup on failure: 2

public class Subroutines {
    static int cleanups;

    public static void main(String[] args) {
        System.out.println("nested: " + SubroutineCode.nested(0));
        System.out.println("skipping: " + SubroutineCode.skipping(0));
        System.out.println("looping: " + SubroutineCode.looping(3));
        System.out.println("cleanup: " + SubroutineCode.cleanup(4) + " " + cleanups);
        try {
            SubroutineCode.cleanup(0);
        } catch (ArithmeticException e) {
            System.out.println("cleanup on failure: " + cleanups);
        }
    }
}
