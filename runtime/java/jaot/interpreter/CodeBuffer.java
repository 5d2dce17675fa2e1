package jaot.interpreter;

import static jaot.interpreter.Ops.*;

import jaot.abi.Raw;
import jaot.annotation.RunsOften;
import jaot.classfile.Opcodes;
import java.util.Arrays;

/** Encodes the instructions of one method, as Ops describes them. A target is the number of a bytecode. */
final class CodeBuffer {
    // A switch has its default distance as its number, and then these. The cases of a TABLESWITCH are
    // distances, and those of a LOOKUPSWITCH are pairs of a key and a distance.
    static final int CASE_COUNT = NUMBER + Integer.BYTES;
    static final int LOWEST_KEY = CASE_COUNT + Integer.BYTES;
    static final int CASES = LOWEST_KEY + Integer.BYTES;

    private static final int NO_RESULT = -1;

    private long[] words = new long[32];
    private int count;
    /** For each jump: the offset of its distance, that of its instruction, and its target. */
    private int[] jumps = new int[12];
    private int jumpsEnd;
    /** The last instruction, if all that it changes is the slot a. */
    private int lastResult = NO_RESULT;

    /** Of the bytecode that is being translated. */
    int bytecodeIndex;

    int offset() {
        return count * WORD;
    }

    private void add(long word) {
        if (count == words.length) {
            words = Arrays.copyOf(words, 2 * count);
        }
        words[count++] = word;
    }

    /** Adds the words that follow the first. The second has the site. */
    void emit(int size, int op, int a, int b, int c) {
        lastResult = NO_RESULT;
        add(op | (a & 0xFFFFL) << 16 | (b & 0xFFFFL) << 32 | (long)c << 48);
        if (size > 1) {
            add((2L * bytecodeIndex + 1) << Integer.SIZE);
        }
        if (size > 2) {
            add(0);
        }
    }

    /** For an instruction that gives a result to a. */
    void emitResult(int size, int op, int a, int b, int c) {
        emit(size, op, a, b, c);
        lastResult = count - size;
    }

    void emitConstant(int slot, long bits) {
        if (bits == (int)bits) {
            emitResult(1, SMALL_CONSTANT, slot, (int)bits, (int)bits >> 16);
        } else {
            emitResult(2, CONSTANT, slot, 0, 0);
            words[count - 1] = bits;
        }
    }

    /** If the last instruction gave its result to `from`, makes it give it to `to` instead. */
    boolean redirectResult(int from, int to) {
        if (lastResult == NO_RESULT || (words[lastResult] >>> 16 & 0xFFFF) != from) {
            return false;
        }
        words[lastResult] += (long)(to - from) << 16;
        lastResult = NO_RESULT;
        return true;
    }

    /** Control can come here from elsewhere. */
    void bindLabel() {
        lastResult = NO_RESULT;
    }

    private void putInt(int offset, int value) {
        int shift = offset % WORD * Byte.SIZE;
        words[offset / WORD] =
                words[offset / WORD] & ~(0xFFFF_FFFFL << shift) | (value & 0xFFFF_FFFFL) << shift;
    }

    private void noteJump(int instruction, int field, int target) {
        if (jumpsEnd == jumps.length) {
            jumps = Arrays.copyOf(jumps, 2 * jumpsEnd);
        }
        jumps[jumpsEnd++] = instruction + field;
        jumps[jumpsEnd++] = instruction;
        jumps[jumpsEnd++] = target;
    }

    void emitJump(int op, int a, int b, int compared, int target) {
        int start = offset();
        emit(2, op, a, b, 0);
        putInt(start + COMPARED, compared);
        noteJump(start, NUMBER, target);
    }

    /** The cases are keys and targets in turn, sorted by key. */
    void emitSwitch(int key, int[] cases, int otherwise) {
        int start = offset();
        int size = cases.length / 2;
        boolean isTable = size != 0 && (long)cases[cases.length - 2] - cases[0] == size - 1;
        emitJump(isTable ? Opcodes.TABLESWITCH : Opcodes.LOOKUPSWITCH, key, 0, size, otherwise);
        int caseSize = isTable ? Integer.BYTES : 2 * Integer.BYTES;
        while (offset() < start + CASES + size * caseSize) {
            add(0);
        }
        putInt(start + LOWEST_KEY, isTable ? cases[0] : 0);
        for (int i = 0; i < size; i++) {
            putInt(start + CASES + i * caseSize, cases[2 * i]);
            noteJump(start, CASES + (i + 1) * caseSize - Integer.BYTES, cases[2 * i + 1]);
        }
    }

    /** The distance that the LOOKUPSWITCH at this address jumps. */
    @RunsOften
    static int lookUp(long pc, int key) {
        for (int low = 0, high = Raw.getInt(pc + CASE_COUNT); low < high;) {
            int middle = low + high >>> 1;
            long pair = pc + CASES + middle * 2L * Integer.BYTES;
            if (Raw.getInt(pair) == key) {
                return Raw.getInt(pair + Integer.BYTES);
            } else if (Raw.getInt(pair) < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return Raw.getInt(pc + NUMBER);
    }

    /** Takes the offset at which each bytecode starts. */
    long[] finish(int[] offsets) {
        for (int i = 0; i < jumpsEnd; i += 3) {
            putInt(jumps[i], offsets[jumps[i + 2]] - jumps[i + 1]);
        }
        return Arrays.copyOf(words, count);
    }
}
