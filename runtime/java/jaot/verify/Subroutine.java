package jaot.verify;

import java.util.BitSet;

/** One that is running on every path to an instruction (JVMS 4.10.2.5). Null stands for none. */
final class Subroutine {
    /** The number of its first instruction. */
    final int start;
    /** The locals that have been read or written since the JSR. */
    final BitSet touched = new BitSet();
    /** The one that called it. */
    Subroutine outer;

    Subroutine(int start, Subroutine outer) {
        this.start = start;
        this.outer = outer;
    }

    /** `inner` or one around it. */
    static Subroutine find(Subroutine inner, int start) {
        while (inner != null && inner.start != start) {
            inner = inner.outer;
        }
        return inner;
    }

    /** A new chain of those that are in both chains, each with what either has touched. */
    static Subroutine merge(Subroutine one, Subroutine other) {
        Subroutine head = new Subroutine(0, null);
        for (Subroutine last = head; one != null; one = one.outer) {
            Subroutine same = find(other, one.start);
            if (same != null) {
                last = last.outer = new Subroutine(one.start, null);
                last.touched.or(one.touched);
                last.touched.or(same.touched);
                other = same.outer;
            }
        }
        return head.outer;
    }

    static boolean areEqual(Subroutine one, Subroutine other) {
        while (one != null && other != null && one.start == other.start
                && one.touched.equals(other.touched)) {
            one = one.outer;
            other = other.outer;
        }
        return one == other;
    }
}
