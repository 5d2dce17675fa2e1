package jdk.internal.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.AnnotationConstants;

/** Only what the annotation parser reads. */
@Patch(ConstantPool.class)
public final class ConstantPoolPatch {
    @Alias public Object constantPoolOop;

    @Replace
    int getIntAt0(Object pool, int index) {
        return (int)((AnnotationConstants)pool).bitsAt(index);
    }

    @Replace
    long getLongAt0(Object pool, int index) {
        return ((AnnotationConstants)pool).bitsAt(index);
    }

    @Replace
    float getFloatAt0(Object pool, int index) {
        return Float.intBitsToFloat((int)((AnnotationConstants)pool).bitsAt(index));
    }

    @Replace
    double getDoubleAt0(Object pool, int index) {
        return Double.longBitsToDouble(((AnnotationConstants)pool).bitsAt(index));
    }

    @Replace
    String getUTF8At0(Object pool, int index) {
        return ((AnnotationConstants)pool).textAt(index);
    }
}
