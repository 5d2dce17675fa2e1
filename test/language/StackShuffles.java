// Every form of pop2, swap and dup. Inputs/generators writes the class that has them.
// CHECK: DUP2_X2 DJ: 2 1 2

public class StackShuffles {
    static String stack = "";

    static void popped(long value) { stack = " " + value + stack; }
    static void popped(int value) { popped((long) value); }
    static void popped(float value) { popped((long) value); }
    static void popped(double value) { popped((long) value); }

    static void printStack(String what) {
        System.out.println(what + ":" + stack);
        stack = "";
    }

    public static void main(String[] args) {
        ShuffleCode.shuffles(0);
    }
}
