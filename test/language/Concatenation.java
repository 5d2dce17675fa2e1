// String concatenation takes every type, makes a new string, and asks its operands from left to right.
// CHECK: fresh: false 11
// CHECK: order: a-2147483648b ab

public class Concatenation {
    static void concatenate(boolean z, byte b, char c, short s, int i, long j, float f, double d,
            String text, String none) {
        System.out.println("primitives: " + z + ' ' + b + ' ' + c + ' ' + s + ' ' + i + ' ' + j + ' ' + f + ' ' + d);
        System.out.println("nulls: " + (none + none) + " " + ("" + none) + " " + (text + new Noisy(null)));
        System.out.println("fresh: " + (text + "" == text) + " " + ("" + i).length());
        System.out.println("marks in the text: " + ("\1" + i + "\2\0\u20ac").length());
        Noisy.takeCalls();
        System.out.println("order: " + new Noisy("a") + i + new Noisy("b") + " " + Noisy.takeCalls());
    }

    public static void main(String[] args) {
        concatenate(false, Byte.MIN_VALUE, 'c', Short.MIN_VALUE, Integer.MIN_VALUE, Long.MIN_VALUE, 0.1f,
                -Double.MIN_NORMAL, "text", null);
    }
}
