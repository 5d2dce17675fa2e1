package jaot.foreign;

import jaot.annotation.CFunction;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.util.HashMap;

/**
 * Where the System V calling convention for x86-64 puts each 8-byte word of the arguments. The words of a
 * call are numbered: the integer registers, the vector registers, then the stack.
 */
final class CallShape {
    // As in Signatures.cpp.
    private static final int INTEGER_REGISTERS = 6;
    private static final int VECTOR_REGISTERS = 8;
    private static final int FIRST_ON_STACK = INTEGER_REGISTERS + VECTOR_REGISTERS;

    /** A value of more words goes through memory. */
    private static final int MAX_WORDS_IN_REGISTERS = 2;

    /** Many descriptors share a few signatures. */
    private static final HashMap<Long, Long> SIGNATURES = new HashMap<>();

    final MemoryLayout[] parameters;
    /** Null for void. */
    final MemoryLayout result;
    /** If so, the first word of the call is where the result goes, and the callee returns it. */
    final boolean returnsInMemory;
    /** The address of a foreign::Signature. */
    final long signature;

    private final int[][] places;
    private int integers;
    private int vectors;
    private int spilled;

    CallShape(FunctionDescriptor function) {
        parameters = function.argumentLayouts().toArray(new MemoryLayout[0]);
        result = function.returnLayout().orElse(null);
        returnsInMemory = result != null && wordsIn(result) > MAX_WORDS_IN_REGISTERS;
        integers = returnsInMemory ? 1 : 0;
        places = new int[parameters.length][];
        for (int i = 0; i < parameters.length; i++) {
            places[i] = assign(parameters[i]);
        }
        int vectorResults = result == null || returnsInMemory ? 0 : ~integerWords(result, 0) & 3;
        signature = findSignature(vectorResults);
    }

    static int wordsIn(MemoryLayout layout) {
        long words = Math.ceilDiv(layout.byteSize(), Long.BYTES);
        if (words > Character.MAX_VALUE) {
            throw new IllegalArgumentException("GroupLayout is too large: " + layout);
        }
        return (int)words;
    }

    int wordCount() {
        return FIRST_ON_STACK + spilled;
    }

    /** The number of each word of a parameter. */
    int[] placesOf(int parameter) {
        return places[parameter];
    }

    /** A value is either all in registers or all on the stack. */
    private int[] assign(MemoryLayout layout) {
        int[] words = new int[wordsIn(layout)];
        boolean isSmall = words.length <= MAX_WORDS_IN_REGISTERS;
        int integerWords = isSmall ? integerWords(layout, 0) : 0;
        int integerCount = Integer.bitCount(integerWords);
        boolean fits = isSmall && integers + integerCount <= INTEGER_REGISTERS
                       && vectors + words.length - integerCount <= VECTOR_REGISTERS;
        for (int i = 0; i < words.length; i++) {
            if (!fits) {
                words[i] = FIRST_ON_STACK + spilled++;
            } else if ((integerWords >> i & 1) != 0) {
                words[i] = integers++;
            } else {
                words[i] = INTEGER_REGISTERS + vectors++;
            }
        }
        return words;
    }

    /** A bit for each word that holds anything but floating point. */
    private static int integerWords(MemoryLayout layout, long offset) {
        int bits = 0;
        if (layout instanceof ValueLayout value) {
            boolean isFloating = value.carrier() == float.class || value.carrier() == double.class;
            bits = isFloating ? 0 : 1 << offset / Long.BYTES;
        } else if (layout instanceof GroupLayout group) {
            for (MemoryLayout member : group.memberLayouts()) {
                bits |= integerWords(member, offset);
                offset += group instanceof StructLayout ? member.byteSize() : 0;
            }
        } else if (layout instanceof SequenceLayout sequence) {
            MemoryLayout element = sequence.elementLayout();
            for (long at = 0; at < sequence.byteSize(); at += element.byteSize()) {
                bits |= integerWords(element, offset + at);
            }
        }
        return bits;
    }

    private long findSignature(int vectorResults) {
        long key = (long)spilled << 24 | integers << 16 | vectors << 8 | vectorResults;
        synchronized (SIGNATURES) {
            Long known = SIGNATURES.get(key);
            if (known != null) {
                return known;
            }
            long made = newSignature(integers, vectors, spilled, vectorResults);
            if (made == 0) {
                throw new OutOfMemoryError("no memory for the signature of a foreign function");
            }
            SIGNATURES.put(key, made);
            return made;
        }
    }

    @CFunction("jaot_new_signature")
    private static native long newSignature(int integers, int vectors, int spilled, int vectorResults);
}
