// The toString, hashCode and equals of a record use each component, in the JVM's order.
// CHECK: equals: true true false false
// CHECK: equals asks: 21

public class RecordMethods {
    record Empty() {}
    record All(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text) {}
    record Pair(Object first, Object second) {}

    public static void main(String[] args) {
        record Local(double value) {}
        All all = new All(true, (byte) -1, 'c', (short) 2, 3, 1L << 40, 0.5f, -0.0, null);
        System.out.println("records: " + all + " " + all.hashCode() + " " + new Empty() + " " + new Local(1));
        System.out.println("equals: " + all.equals(new All(true, (byte) -1, 'c', (short) 2, 3, 1L << 40, 0.5f, -0.0, null))
                + " " + new Local(Double.NaN).equals(new Local(Double.NaN))
                + " " + new Local(0.0).equals(new Local(-0.0)) + " " + all.equals(null));
        Pair pair = new Pair(new Noisy("1"), new Noisy("2"));
        pair.equals(new Pair("x", "y"));
        System.out.println("equals asks: " + Noisy.takeCalls());
        pair.hashCode();
        System.out.println("hashCode asks: " + Noisy.takeCalls());
        pair.toString();
        System.out.println("toString asks: " + Noisy.takeCalls());
    }
}
