package jaot.link;

import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.classfile.Declaration;
import jaot.classfile.Descriptors;
import jaot.objects.ClassRecords;
import java.lang.reflect.Modifier;

/**
 * Places the fields of a class that is made at run time. No compiled code names them, so this need not agree
 * with the compiler.
 */
final class FieldLayout {
    final int[] offsets;
    final int instanceSize;
    private final int staticsEnd;

    FieldLayout(Declaration[] fields, Class<?> superclass) {
        offsets = new int[fields.length];
        instanceSize =
                place(fields, false, Raw.getInt(ClassRecords.of(superclass) + Layout.RECORD_INSTANCE_SIZE));
        staticsEnd = place(fields, true, (int)Layout.ARRAY_ELEMENTS);
    }

    /** The largest come first, so that only the first can leave a gap. */
    private int place(Declaration[] fields, boolean statics, int start) {
        int end = start;
        for (int size = Long.BYTES; size != 0; size /= 2) {
            for (int i = 0; i < fields.length; i++) {
                if (Modifier.isStatic(fields[i].flags) == statics
                        && Descriptors.sizeOf(fields[i].descriptor.charAt(0)) == size) {
                    offsets[i] = end + size - 1 & -size;
                    end = offsets[i] + size;
                }
            }
        }
        return end;
    }

    /**
     * The collector takes every word of an array of references for one that may or may not be a reference.
     */
    Object newStatics() {
        int size = staticsEnd - (int)Layout.ARRAY_ELEMENTS;
        return size == 0 ? null : new Object[(size + Long.BYTES - 1) / Long.BYTES];
    }
}
