package jaot.foreign;

import jaot.abi.Intrinsics;
import jaot.annotation.CFunction;
import jaot.annotation.RunsOften;
import jaot.invoke.Code;
import jaot.invoke.WordCode;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import jdk.internal.foreign.MemorySessionImpl;
import jdk.internal.foreign.abi.SharedUtils;

/** The code of a handle for one C function that takes and gives only numbers and addresses. */
final class PlainDowncall implements WordCode {
    /** It has its allocator, and waits for its function. */
    record Unbound(Code general, MemoryLayout result) implements Code {
        @Override
        public Object call(Object[] arguments) throws Throwable {
            return general.call(arguments);
        }

        @Override
        public Code insert(int position, Object[] values) {
            Code bound = general.insert(position, values);
            return position == 0 && values.length == 1 && values[0] instanceof MemorySegment function
                            && function.isNative() && function.address() != 0
                    ? new PlainDowncall(bound, result, function)
                    : bound;
        }
    }

    private final Code general;
    /** Null for void. */
    private final MemoryLayout result;
    private final boolean givesFloatingPoint;
    private final long function;
    private final MemorySessionImpl library;

    private PlainDowncall(Code general, MemoryLayout result, MemorySegment function) {
        this.general = general;
        this.result = result;
        givesFloatingPoint = result instanceof ValueLayout.OfDouble || result instanceof ValueLayout.OfFloat;
        this.function = function.address();
        library = sessionOf(function);
    }

    @Override
    public Object call(Object[] arguments) throws Throwable {
        return general.call(arguments);
    }

    @Override
    @RunsOften
    public long addressOf(MemorySegment segment) {
        return SharedUtils.unboxSegment(segment);
    }

    /** No arena can be closed or collected while C has its memory. */
    @Override
    @RunsOften
    public long call(long i0, long i1, long i2, long i3, long i4, long i5, double f0, double f1, double f2,
            double f3, MemorySegment s0, MemorySegment s1, MemorySegment s2, MemorySegment s3) {
        library.acquire0();
        int held = 0;
        try {
            for (MemorySegment next; (next = choose(held, s0, s1, s2, s3)) != null; held++) {
                sessionOf(next).acquire0();
            }
            return downcall(Intrinsics.threadBlock(), function, givesFloatingPoint, i0, i1, i2, i3, i4, i5,
                    f0, f1, f2, f3);
        } finally {
            while (held > 0) {
                sessionOf(choose(--held, s0, s1, s2, s3)).release0();
            }
            library.release0();
        }
    }

    @Override
    public MemorySegment segmentAt(long word) {
        return result == null ? null : (MemorySegment)Words.toValue(word, result);
    }

    private static MemorySegment choose(
            int index, MemorySegment s0, MemorySegment s1, MemorySegment s2, MemorySegment s3) {
        return index == 0 ? s0 : index == 1 ? s1 : index == 2 ? s2 : index == 3 ? s3 : null;
    }

    private static MemorySessionImpl sessionOf(MemorySegment segment) {
        return (MemorySessionImpl)segment.scope();
    }

    @CFunction("jaot_blocked_plain_downcall")
    private static native long downcall(long thread, long function, boolean givesFloatingPoint, long i0,
            long i1, long i2, long i3, long i4, long i5, double f0, double f1, double f2, double f3);
}
