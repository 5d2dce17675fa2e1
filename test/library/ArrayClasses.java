// Arrays of several dimensions are made in part or whole, and have the supertypes that Java gives them.

import module java.base;

class ArrayClasses {
    static volatile int zero;

    static void main(String[] args) throws Exception {
        long[][][] cube = new long[2 + zero][3][];
        cube[1][2] = new long[] {Long.MIN_VALUE};
        System.out.println("partial: " + Arrays.deepToString(cube));
        System.out.println("empty middle: " + Arrays.deepToString(new char[2][zero][5]));
        Probe.attempt("negative", () -> Arrays.fill(new int[zero - 1], 0));
        Probe.attempt("negative after zero", () -> System.out.println(new String[zero][zero - 4].length));
        Object[] samples = {new int[0], new int[0][], new String[0], new Runnable[0][], new Integer[0], cube};
        for (Object o : samples) {
            Class<?> c = o.getClass();
            System.out.println(c.getName() + " " + c.getSimpleName() + " of " + c.getComponentType() + " "
                    + (o instanceof Object[]) + " " + (o instanceof Object[][]) + " " + (o instanceof Cloneable[])
                    + " " + (o instanceof Comparable[]) + " " + (o instanceof Number[]) + " "
                    + (o instanceof Serializable) + " " + c.getSuperclass());
        }
    }
}
