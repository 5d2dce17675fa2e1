package jaot.foreign;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.annotation.CFunction;
import jaot.boot.Target;
import jaot.invoke.Code;
import java.lang.foreign.AddressLayout;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.Handles;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.ref.Reference;
import jdk.internal.foreign.AbstractMemorySegmentImpl;
import jdk.internal.foreign.abi.LinkerOptions;
import jdk.internal.foreign.abi.SharedUtils;

/** The code of a handle that calls C. */
public final class Downcall implements Code {
    // The arguments that come before the function's own. The last is there only if errno is captured.
    private static final int FUNCTION = 0;
    private static final int ALLOCATOR = 1;
    private static final int CAPTURED_STATE = 2;

    private final CallShape shape;
    private final boolean capturesState;
    private final boolean capturesErrno;
    private final boolean allowsHeapAccess;

    private Downcall(FunctionDescriptor function, LinkerOptions options) {
        shape = new CallShape(function);
        capturesState = options.hasCapturedCallState();
        capturesErrno = options.capturedCallStateMask() != 0;
        allowsHeapAccess = options.allowsHeapAccess();
    }

    public static MethodHandle newHandle(
            MethodType type, FunctionDescriptor function, LinkerOptions options) {
        Downcall code = new Downcall(function, options);
        if (code.capturesState) {
            type = type.insertParameterTypes(0, MemorySegment.class);
        }
        return Handles.make(type.insertParameterTypes(0, MemorySegment.class, SegmentAllocator.class), code);
    }

    /** The JDK binds an allocator if the result needs none, and then the function. */
    @Override
    public Code insert(int position, Object[] values) {
        Code general = Code.super.insert(position, values);
        boolean isPlain = !capturesState && !allowsHeapAccess && !(shape.result instanceof GroupLayout);
        for (MemoryLayout parameter : shape.parameters) {
            isPlain &= parameter instanceof ValueLayout;
        }
        return isPlain && position == ALLOCATOR && values.length == 1
                ? new PlainDowncall.Unbound(general, shape.result)
                : general;
    }

    @Override
    public Object call(Object[] arguments) {
        SharedUtils.checkSymbol((MemorySegment)arguments[FUNCTION]);
        MemorySegment group = null;
        if (shape.result instanceof GroupLayout) {
            group = ((SegmentAllocator)arguments[ALLOCATOR]).allocate(shape.result);
        }
        // From here on, every segment among the arguments is one that the call uses.
        arguments[ALLOCATOR] = shape.resultParts == null ? group.asSlice(0, shape.result.byteSize()) : null;
        long[] words = new long[shape.wordCount()];
        callHoldingSegments(arguments, words);

        if (group == null) {
            return shape.result == null ? null : Words.toValue(words[0], shape.result);
        }
        for (int i = 0; shape.resultParts != null && i < shape.resultParts.count(); i++) {
            Words.write(group, shape.result, i, shape.resultParts.size(), words[i]);
        }
        return group;
    }

    /** No arena can be closed or collected while C has its memory. */
    private void callHoldingSegments(Object[] arguments, long[] words) {
        int held = 0;
        try {
            for (; held < arguments.length; held++) {
                if (arguments[held] instanceof AbstractMemorySegmentImpl segment) {
                    segment.sessionImpl().acquire0();
                }
            }
            passAndCall(arguments, words);
        } finally {
            while (held > 0) {
                if (arguments[--held] instanceof AbstractMemorySegmentImpl segment) {
                    segment.sessionImpl().release0();
                }
            }
        }
    }

    private void passAndCall(Object[] arguments, long[] words) {
        long function = SharedUtils.unboxSegment((MemorySegment)arguments[FUNCTION]);
        long result = shape.resultParts == null ? addressOf(arguments[ALLOCATOR]) : 0;
        words[0] = result;
        if (capturesState && !allowsHeapAccess) {
            SharedUtils.checkNative((MemorySegment)arguments[CAPTURED_STATE]);
        }
        int first = arguments.length - shape.parameters.length;
        Object[] copies = null;
        for (int i = 0; i < shape.parameters.length; i++) {
            Object copy = pass(arguments[first + i], shape.parameters[i], shape.places[i], words);
            copies = copy == null ? copies : new Object[] {copy, copies};
        }
        int errno = downcall(
                Intrinsics.threadBlock(), shape.signature, function, words, Target.IS_AARCH64 ? result : 0);
        Reference.reachabilityFence(copies);
        if (capturesErrno) {
            ((MemorySegment)arguments[CAPTURED_STATE]).set(ValueLayout.JAVA_INT, 0, errno);
        }
    }

    /** Returns what must stay alive during the call, or null. */
    private Object pass(Object argument, MemoryLayout layout, CallShape.Place place, long[] words) {
        int[] places = place.words();
        if (place.isIndirect()) {
            long[] copy = new long[Parts.wordsIn(layout)];
            MemorySegment.copy((MemorySegment)argument, 0, MemorySegment.ofArray(copy), 0, layout.byteSize());
            words[places[0]] = Intrinsics.addressOf(copy) + Layout.ARRAY_ELEMENTS;
            return copy;
        }
        if (layout instanceof GroupLayout) {
            for (int i = 0; i < places.length; i++) {
                words[places[i]] = Words.read((MemorySegment)argument, layout, i, place.partSize());
            }
        } else {
            words[places[0]] =
                    layout instanceof AddressLayout ? addressOf(argument) : Words.fromValue(argument);
        }
        return null;
    }

    /** Arrays never move, so a critical function needs no more than the address. */
    private long addressOf(Object argument) {
        AbstractMemorySegmentImpl segment = (AbstractMemorySegmentImpl)argument;
        return allowsHeapAccess ? Intrinsics.addressOf(segment.unsafeGetBase()) + segment.unsafeGetOffset()
                                : SharedUtils.unboxSegment(segment);
    }

    @CFunction("jaot_blocked_downcall")
    private static native int downcall(long thread, long signature, long function, long[] words, long result);
}
