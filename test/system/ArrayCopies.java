// System.arraycopy copies overlapping ranges, stops at an element of the wrong class, and words its refusals as java does.
// CHECK: overlapping: [1, 1, 2, 3]
// CHECK: wrong element: java.lang.ArrayStoreException

import module java.base;

class ArrayCopies {
    static void copy(String label, Object from, int start, Object to, int target, int length) {
        Probe.show(label, () -> {
            System.arraycopy(from, start, to, target, length);
            return to;
        });
    }

    static void main(String[] args) throws Exception {
        int[] numbers = {1, 2, 3, 4};
        copy("overlapping", numbers, 0, numbers, 1, 3);
        String[] strings = new String[3];
        copy("wrong element", new Object[] {"a", 2, "c"}, 0, strings, 0, 3);
        Probe.show("up to there", () -> strings);
        Object[] all = {numbers, new long[4], strings, new Integer[] {1, 2}, "no array", null};
        for (Object from : all) {
            for (Object to : all) {
                copy("kinds", from, 0, to, 0, 1);
            }
        }
        for (Object array : List.of(numbers, strings)) {
            for (int[] range : new int[][] {{-1, 0, 1}, {0, -1, 1}, {0, 0, -1}, {2, 0, 3}, {0, 2, 3}, {1, 1, Integer.MAX_VALUE}}) {
                copy("range", array, range[0], array, range[1], range[2]);
            }
        }
    }
}
