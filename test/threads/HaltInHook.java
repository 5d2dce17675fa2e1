// A hook that halts sets the status.
// STATUS: 9

public class HaltInHook extends Threads {
    public static void main(String[] args) {
        hook(() -> Runtime.getRuntime().halt(9));
        System.out.println("returning");
    }
}
