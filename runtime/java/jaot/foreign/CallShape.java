package jaot.foreign;

import jaot.annotation.CFunction;
import jaot.boot.Target;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemoryLayout;
import java.util.HashMap;

/**
 * Where the calling convention puts each part of the arguments. The 8-byte words of a call are numbered: the
 * integer registers, the vector registers, then the stack.
 */
public final class CallShape {
    // The registers for arguments. runtime/native/foreign/Signatures.cpp has the same numbers.
    private static final int INTEGER_REGISTERS = Target.IS_AARCH64 ? 8 : 6;
    private static final int VECTOR_REGISTERS = 8;
    private static final int FIRST_ON_STACK = INTEGER_REGISTERS + VECTOR_REGISTERS;

    /** Many descriptors share a few signatures. */
    private static final HashMap<Long, Long> SIGNATURES = new HashMap<>();

    /**
     * The word that each part of a value takes. The one part of an indirect value is the address of a copy.
     */
    record Place(int[] words, int partSize, boolean isIndirect) {}

    final MemoryLayout[] parameters;
    final Place[] places;
    /** Null for void. */
    final MemoryLayout result;
    /**
     * Null if the result is in memory. On x86-64 the first word of the call then says where, and the callee
     * returns it. AArch64 has a register for that, which libffi sets.
     */
    final Parts resultParts;
    /** The address of a foreign::Signature. */
    final long signature;

    private int integers;
    private int vectors;
    private int spilled;

    public CallShape(FunctionDescriptor function) {
        parameters = function.argumentLayouts().toArray(new MemoryLayout[0]);
        result = function.returnLayout().orElse(null);
        resultParts = result == null ? new Parts(0, Long.BYTES, 0) : Parts.of(result);
        integers = resultParts == null && !Target.IS_AARCH64 ? 1 : 0;
        places = new Place[parameters.length];
        for (int i = 0; i < parameters.length; i++) {
            places[i] = assign(parameters[i]);
        }
        signature = resultParts != null
                            ? findSignature(Math.max(resultParts.count(), 1), resultParts.vectors())
                            : findSignature(Target.IS_AARCH64 ? Parts.MAX_WORDS + 1 : 1, 0);
    }

    int wordCount() {
        return FIRST_ON_STACK + spilled;
    }

    /** A value is either all in registers or all on the stack. */
    private Place assign(MemoryLayout layout) {
        Parts parts = Parts.of(layout);
        if (parts == null && Target.IS_AARCH64) {
            int word = integers < INTEGER_REGISTERS ? integers++ : FIRST_ON_STACK + spilled++;
            return new Place(new int[] {word}, Long.BYTES, true);
        }
        int vectorCount = parts == null ? 0 : Integer.bitCount(parts.vectors());
        if (parts != null && integers + parts.count() - vectorCount <= INTEGER_REGISTERS
                && vectors + vectorCount <= VECTOR_REGISTERS) {
            int[] words = new int[parts.count()];
            for (int i = 0; i < words.length; i++) {
                words[i] = (parts.vectors() >> i & 1) != 0 ? INTEGER_REGISTERS + vectors++ : integers++;
            }
            return new Place(words, parts.size(), false);
        }
        // There, no later value takes the registers that this one has left over.
        if (Target.IS_AARCH64 && vectorCount != 0) {
            vectors = VECTOR_REGISTERS;
        } else if (Target.IS_AARCH64) {
            integers = INTEGER_REGISTERS;
        }
        int[] words = new int[Parts.wordsIn(layout)];
        for (int i = 0; i < words.length; i++) {
            words[i] = FIRST_ON_STACK + spilled++;
        }
        return new Place(words, Long.BYTES, false);
    }

    private long findSignature(int resultWords, int vectorResults) {
        long key = (long)spilled << 24 | integers << 16 | vectors << 8 | resultWords << 4 | vectorResults;
        synchronized (SIGNATURES) {
            Long known = SIGNATURES.get(key);
            if (known != null) {
                return known;
            }
            long made = newSignature(integers, vectors, spilled, resultWords, vectorResults);
            if (made == 0) {
                throw new OutOfMemoryError("no memory for the signature of a foreign function");
            }
            SIGNATURES.put(key, made);
            return made;
        }
    }

    @CFunction("jaot_new_signature")
    private static native long newSignature(
            int integers, int vectors, int spilled, int resultWords, int vectorResults);
}
