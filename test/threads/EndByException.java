// An exception that leaves main runs the hooks, and the status is 1.
// STATUS: 1

public class EndByException extends Threads {
    public static void main(String[] args) {
        hook(() -> System.out.println("hook"));
        throw new IllegalStateException();
    }
}
