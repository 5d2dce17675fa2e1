package jaot.invoke;

import java.lang.foreign.MemorySegment;

/**
 * Code that a compiled call can reach without boxes, if its handle has the call's very type. That type has
 * only primitives and segments. compiler/desugar/MethodHandles.cpp makes the calls.
 */
public interface WordCode extends Code {
    /** Gives the word for a segment. */
    long addressOf(MemorySegment segment);

    /**
     * Takes the integers and addresses in order, then the floating-point numbers, and then the segments
     * again. The places that are left have zero or null. A float lies in the low bits of its double, and of a
     * result.
     */
    long call(long i0, long i1, long i2, long i3, long i4, long i5, double f0, double f1, double f2,
            double f3, MemorySegment s0, MemorySegment s1, MemorySegment s2, MemorySegment s3);

    MemorySegment segmentAt(long result);
}
