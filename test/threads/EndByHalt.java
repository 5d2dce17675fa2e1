// Runtime.halt runs no hook.
// STATUS: 8
// CHECK:     halting
// CHECK-NOT: hook

public class EndByHalt extends Threads {
    public static void main(String[] args) {
        hook(() -> System.out.println("hook"));
        System.out.println("halting");
        Runtime.getRuntime().halt(8);
    }
}
