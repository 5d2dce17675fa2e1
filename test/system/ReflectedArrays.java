// java.lang.reflect.Array reads and writes each kind of element with Java's widening, and refuses the rest.
// CHECK: int[]: 7
// CHECK: getLong: 7

import module java.base;
import java.lang.reflect.Array;

class ReflectedArrays {
    static void store(String label, Object array, Probe.Action action) {
        Probe.show(label, () -> {
            action.run();
            return array;
        });
    }

    static void main(String[] args) throws Exception {
        Object[] arrays = {new boolean[] {true}, new byte[] {-7}, new char[] {'x'}, new short[] {-700}, new int[] {7},
                new long[] {1L << 40}, new float[] {1.5f}, new double[] {2.5}, new String[] {"text"}, "no array"};
        for (Object array : arrays) {
            Probe.show(array.getClass().getSimpleName(), () -> Array.get(array, 0));
            Probe.show("length", () -> Array.getLength(array));
            Probe.show("getBoolean", () -> Array.getBoolean(array, 0));
            Probe.show("getByte", () -> Array.getByte(array, 0));
            Probe.show("getChar", () -> Array.getChar(array, 0));
            Probe.show("getShort", () -> Array.getShort(array, 0));
            Probe.show("getInt", () -> Array.getInt(array, 0));
            Probe.show("getLong", () -> Array.getLong(array, 0));
            Probe.show("getFloat", () -> Array.getFloat(array, 0));
            Probe.show("getDouble", () -> Array.getDouble(array, 0));
            store("setBoolean", array, () -> Array.setBoolean(array, 0, false));
            store("setByte", array, () -> Array.setByte(array, 0, (byte) -1));
            store("setChar", array, () -> Array.setChar(array, 0, '\uffff'));
            store("setShort", array, () -> Array.setShort(array, 0, (short) -3));
            store("setInt", array, () -> Array.setInt(array, 0, Integer.MAX_VALUE));
            store("setLong", array, () -> Array.setLong(array, 0, Long.MIN_VALUE));
            store("setFloat", array, () -> Array.setFloat(array, 0, 0.1f));
            store("setDouble", array, () -> Array.setDouble(array, 0, 0.1));
            for (Object value : new Object[] {true, 'c', 5, 5.5, "other", null}) {
                store("set " + value, array, () -> Array.set(array, 0, value));
            }
            Probe.show("get past the end", () -> Array.get(array, 1));
            Probe.show("getInt before the start", () -> Array.getInt(array, -1));
            Probe.attempt("set past the end", () -> Array.set(array, 1, 5));
            Probe.attempt("setInt past the end", () -> Array.setInt(array, 1, 5));
        }
        Probe.show("null", () -> Array.get(null, 0));
        Probe.show("length of null", () -> Array.getLength(null));
    }
}
