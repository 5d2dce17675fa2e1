package jdk.internal.foreign;

import static java.lang.foreign.ValueLayout.*;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import java.lang.invoke.VarHandle;
import jdk.internal.vm.annotation.ForceInline;

/** A layout makes its handle when it is first used, which is too late for the compiler to fold it. */
@Patch(AbstractMemorySegmentImpl.class)
final class AbstractMemorySegmentImplPatch {
    private static final String CONSTANT = "the handle of a standard layout should be a constant";

    @Redirect(call = "java/lang/foreign/ValueLayout$OfByte.varHandle", why = CONSTANT)
    @ForceInline
    static VarHandle handleOf(OfByte layout) {
        return layout == JAVA_BYTE ? StandardHandles.Bytes.ALIGNED : layout.varHandle();
    }

    @Redirect(call = "java/lang/foreign/ValueLayout$OfShort.varHandle", why = CONSTANT)
    @ForceInline
    static VarHandle handleOf(OfShort layout) {
        return layout == JAVA_SHORT      ? StandardHandles.Shorts.ALIGNED
        : layout == JAVA_SHORT_UNALIGNED ? StandardHandles.Shorts.UNALIGNED
                                         : layout.varHandle();
    }

    @Redirect(call = "java/lang/foreign/ValueLayout$OfInt.varHandle", why = CONSTANT)
    @ForceInline
    static VarHandle handleOf(OfInt layout) {
        return layout == JAVA_INT      ? StandardHandles.Ints.ALIGNED
        : layout == JAVA_INT_UNALIGNED ? StandardHandles.Ints.UNALIGNED
                                       : layout.varHandle();
    }

    @Redirect(call = "java/lang/foreign/ValueLayout$OfLong.varHandle", why = CONSTANT)
    @ForceInline
    static VarHandle handleOf(OfLong layout) {
        return layout == JAVA_LONG      ? StandardHandles.Longs.ALIGNED
        : layout == JAVA_LONG_UNALIGNED ? StandardHandles.Longs.UNALIGNED
                                        : layout.varHandle();
    }

    @Redirect(call = "java/lang/foreign/ValueLayout$OfFloat.varHandle", why = CONSTANT)
    @ForceInline
    static VarHandle handleOf(OfFloat layout) {
        return layout == JAVA_FLOAT      ? StandardHandles.Floats.ALIGNED
        : layout == JAVA_FLOAT_UNALIGNED ? StandardHandles.Floats.UNALIGNED
                                         : layout.varHandle();
    }

    @Redirect(call = "java/lang/foreign/ValueLayout$OfDouble.varHandle", why = CONSTANT)
    @ForceInline
    static VarHandle handleOf(OfDouble layout) {
        return layout == JAVA_DOUBLE      ? StandardHandles.Doubles.ALIGNED
        : layout == JAVA_DOUBLE_UNALIGNED ? StandardHandles.Doubles.UNALIGNED
                                          : layout.varHandle();
    }
}
