// NullPointerException says what failed and where the null came from.
// CHECK: Cannot assign field "wide" because "this.next" is null

import java.util.function.Function;

public class NullMessages {
    static double[][] rows = new double[2][];
    NullMessages next;
    long wide;

    static int index() { return 1; }
    static boolean[] flags(long a, Object[] b) { return null; }
    static int parameter(long skipped, String text) { return text.length(); }

    static boolean local(String text) {
        String copy = text;
        return copy.contentEquals(new StringBuffer());
    }

    void assign() { next.wide = 1L << wide; }

    static NullMessages chain(int length) {
        NullMessages first = new NullMessages();
        first.next = length == 1 ? null : chain(length - 1);
        return first;
    }

    public static void main(String[] args) {
        Function<String, Integer> reference = String::length;
        Runnable[] faults = {
            () -> parameter(0, null),
            () -> local(null),
            () -> new NullMessages().assign(),
            () -> rows[index()][0] = 2.0 * args.length,
            () -> System.out.println(flags(1, args)[0]),
            () -> System.out.println(chain(6).next.next.next.next.next.next.wide),
            () -> System.out.println((args.length == 0 ? rows[0] : rows[1]).length),
            () -> System.out.println((args.length == 0 ? rows : rows.clone())[1].length),
            () -> { throw null; },
            () -> reference.apply(null),
            () -> System.arraycopy(null, 0, args, 0, 0),
        };
        for (Runnable fault : faults) {
            try {
                fault.run();
            } catch (NullPointerException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
