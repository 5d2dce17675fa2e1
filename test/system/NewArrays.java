// Array.newInstance makes arrays of one or more dimensions, within the JVM's limits.
// CHECK: two dimensions: {{\[\[}}0, 0, 0], [0, 0, 0]]

import module java.base;
import java.lang.reflect.Array;

class NewArrays {
    static void main(String[] args) throws Exception {
        Probe.show("one dimension", () -> Array.newInstance(String.class, 2));
        Probe.show("two dimensions", () -> Array.newInstance(int.class, 2, 3));
        Probe.show("of arrays", () -> Array.newInstance(long[].class, 1, 2).getClass());
        Probe.show("negative", () -> Array.newInstance(int.class, -1));
        Probe.show("negative below an empty one", () -> Array.newInstance(int.class, 0, -2));
        Probe.show("of void", () -> Array.newInstance(void.class, 1));
        Probe.show("of void, twice", () -> Array.newInstance(void.class, 1, 1));
        Probe.show("of null", () -> Array.newInstance(null, 1));
        Probe.show("no dimensions", () -> Array.newInstance(int.class, new int[0]));
        Probe.show("255 dimensions", () -> Array.newInstance(int.class, new int[255]).getClass().getName().length());
        Probe.show("256 dimensions", () -> Array.newInstance(int.class, new int[256]));
        Probe.show("too long", () -> Array.newInstance(byte.class, Integer.MAX_VALUE));
    }
}
