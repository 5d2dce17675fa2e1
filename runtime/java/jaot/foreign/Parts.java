package jaot.foreign;

import jaot.boot.Target;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;

/**
 * How a value is cut up for registers, by the System V convention for x86-64 or by AAPCS64. `vectors` has a
 * bit for each part that goes in a vector register.
 */
record Parts(int count, int size, int vectors) {
    /** A value of more words goes through memory, unless it is a homogeneous one on AArch64. */
    static final int MAX_WORDS = 2;
    /** AArch64's calling convention passes up to this many floats of one type in vector registers. */
    private static final int MAX_HOMOGENEOUS_PARTS = 4;

    /** Returns null for a value that goes through memory. */
    static Parts of(MemoryLayout layout) {
        int words = wordsIn(layout);
        int size = Target.IS_AARCH64 ? floatingSize(layout) : 0;
        if (size > 0 && layout.byteSize() <= size * MAX_HOMOGENEOUS_PARTS) {
            int count = (int)layout.byteSize() / size;
            return new Parts(count, size, (1 << count) - 1);
        }
        if (words > MAX_WORDS) {
            return null;
        }
        return new Parts(
                words, Long.BYTES, Target.IS_AARCH64 ? 0 : ~integerWords(layout, 0) & (1 << words) - 1);
    }

    static int wordsIn(MemoryLayout layout) {
        long words = Math.ceilDiv(layout.byteSize(), Long.BYTES);
        if (words > Character.MAX_VALUE) {
            throw new IllegalArgumentException("GroupLayout is too large: " + layout);
        }
        return (int)words;
    }

    private static boolean isFloating(ValueLayout value) {
        return value.carrier() == float.class || value.carrier() == double.class;
    }

    /**
     * The size of the one floating-point type that the layout consists of. Otherwise -1, or 0 if it is
     * empty.
     */
    private static int floatingSize(MemoryLayout layout) {
        if (layout instanceof ValueLayout value) {
            return isFloating(value) ? (int)value.byteSize() : -1;
        }
        if (layout.byteSize() == 0) {
            return 0;
        }
        if (layout instanceof SequenceLayout sequence) {
            return floatingSize(sequence.elementLayout());
        }
        int common = 0;
        if (layout instanceof GroupLayout group) {
            for (MemoryLayout member : group.memberLayouts()) {
                int size = floatingSize(member);
                common = size == 0 ? common : common == 0 || common == size ? size : -1;
            }
        }
        return common == 0 ? -1 : common;
    }

    /** A bit for each word that holds anything but floating point. */
    private static int integerWords(MemoryLayout layout, long offset) {
        int bits = 0;
        if (layout instanceof ValueLayout value) {
            bits = isFloating(value) ? 0 : 1 << offset / Long.BYTES;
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
}
