// A lambda is an object of a hidden class. It holds what it captures, and is shared if that is nothing.
// CHECK: captures: 1 2 3.0 four
// CHECK: shared: true

import java.util.function.Supplier;

public class LambdaObjects {
    static Runnable shared() { return () -> {}; }

    static void capture(byte b, long j, double d, String s) {
        Supplier<String> captures = () -> b + " " + j + " " + d + " " + s;
        System.out.println("captures: " + captures.get());
        String name = captures.getClass().getName();
        System.out.println("class: " + name.substring(0, name.length() - 16) + " " + captures.getClass().isHidden());
    }

    public static void main(String[] args) {
        capture((byte) 1, 2, 3, "four");
        System.out.println("shared: " + (shared() == shared()));
    }
}
