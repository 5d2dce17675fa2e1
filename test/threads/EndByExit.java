// System.exit runs the hooks.
// STATUS: 7

public class EndByExit extends Threads {
    public static void main(String[] args) {
        hook(() -> System.out.println("hook"));
        System.exit(7);
    }
}
