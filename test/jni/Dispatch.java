// C calls a method with and without dispatch, and makes objects with and without a constructor.
// ALSO: JAOT_GC_STRESS=500
// CHECK: dispatch: [derived, base, made 42, made 9] base

import java.util.Arrays;

public class Dispatch {
    static class Base {
        int number;
        Base(int number) { this.number = number; }
        String who() { return "base"; }
        public String toString() { return "made " + number; }
    }

    static class Derived extends Base {
        Derived() { super(0); }
        String who() { return "derived"; }
    }

    static native Object[] dispatch(Base object);

    public static void main(String[] args) {
        System.loadLibrary("dispatch");
        Object[] got = dispatch(new Derived());
        System.out.println("dispatch: " + Arrays.toString(got) + " " + ((Base) got[2]).who());
    }
}
