// A store checks its bounds and then its class, and a loop keeps the stores before its fault.

import module java.base;

class ArrayStores {
    static volatile int zero;

    static void main(String[] args) throws Exception {
        Object[] numbers = new Number[2];
        Object[][] rows = new CharSequence[2][];
        Probe.attempt("store Integer", () -> numbers[zero] = 1);
        Probe.attempt("store null", () -> numbers[zero] = null);
        Probe.attempt("store String", () -> numbers[zero] = "x");
        Probe.attempt("bounds before store check", () -> numbers[zero + 2] = "x");
        Probe.attempt("store String[]", () -> rows[zero] = new String[1]);
        Probe.attempt("store Object[]", () -> rows[zero] = new Object[1]);
        Probe.attempt("store in narrower row", () -> rows[zero][0] = new StringBuilder());
        int[] ten = new int[10];
        for (int index : new int[] {-1, 10, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
            Probe.attempt("index " + index, () -> ten[index + zero]++);
        }
        Probe.attempt("loop past the end", () -> {
            for (int i = 0; i < 64 + zero; i++) {
                ten[i] = i + 1;
            }
        });
        System.out.println("stores before the fault: " + Arrays.toString(ten));
    }
}
