package jaot.jni;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferencePatch;
import java.util.Arrays;

/** Global and weak global references, in the form that Env describes. */
final class GlobalReferences {
    private static volatile Object[] objects = new Object[0];
    private static int used;
    private static int[] holes = new int[0];
    private static int holeCount;

    private GlobalReferences() {}

    static Object get(long reference) {
        Object entry = objects[(int)(reference >> Env.TYPE_BITS)];
        return (reference & Env.TYPE_MASK) == Env.WEAK && entry instanceof PhantomReference<?>
                ? ((ReferencePatch)entry).referent
                : entry;
    }

    static synchronized long add(Object object, int type) {
        if (object == null) {
            return 0;
        }
        // JNI's weak references last as long as phantom ones, so a finalizer can still use its own.
        Object entry = type == Env.WEAK ? new PhantomReference<>(object, null) : object;
        if (holeCount == 0 && used == objects.length) {
            holes = new int[2 * used + 32];
            objects = Arrays.copyOf(objects, holes.length);
        }
        int index = holeCount > 0 ? holes[--holeCount] : used++;
        objects[index] = entry;
        return (long)index << Env.TYPE_BITS | type;
    }

    static synchronized void delete(long reference, int type) {
        int index = (int)(reference >> Env.TYPE_BITS);
        if ((reference & Env.TYPE_MASK) == type && objects[index] != null) {
            objects[index] = null;
            holes[holeCount++] = index;
        }
    }
}
