package jaot.interpreter;

import java.util.Arrays;

/**
 * The JVM's operand stack while a method is translated. Each value has one slot, whatever its kind. A local
 * or a constant is copied there only when that cannot be avoided, so most instructions name it where it is.
 */
final class OperandStack {
    private static final int CONSTANT = -1;

    private final CodeBuffer out;
    /** The slot of the deepest operand. */
    private final int base;
    /** For each operand: the slot that has its value, or CONSTANT. */
    private int[] sources = new int[8];
    private long[] constants = new long[8];
    /** Whether the JVM gives it two slots. */
    private boolean[] isWide = new boolean[8];
    private int depth;
    /** The slots that the frame needs so far. */
    int slotCount;

    OperandStack(CodeBuffer out, int base) {
        this.out = out;
        this.base = base;
        slotCount = base + 1;
    }

    /** The slot that the next operand would have. */
    int nextSlot() {
        return base + depth;
    }

    void pushSlot(int slot, boolean wide) {
        if (depth == sources.length) {
            sources = Arrays.copyOf(sources, 2 * depth);
            constants = Arrays.copyOf(constants, 2 * depth);
            isWide = Arrays.copyOf(isWide, 2 * depth);
        }
        sources[depth] = slot;
        isWide[depth++] = wide;
        // A call without arguments or a result still names the next slot.
        slotCount = Math.max(slotCount, nextSlot() + 1);
    }

    /** Returns the slot to which the instruction must give its result. */
    int pushResult(boolean wide) {
        pushSlot(nextSlot(), wide);
        return nextSlot() - 1;
    }

    void pushConstant(long bits, boolean wide) {
        pushSlot(CONSTANT, wide);
        constants[depth - 1] = bits;
    }

    boolean hasConstantOnTop() {
        return sources[depth - 1] == CONSTANT;
    }

    long constantOnTop() {
        return constants[depth - 1];
    }

    void drop() {
        depth--;
    }

    /** Returns the slot that has the value. */
    int pop() {
        int slot = peek();
        depth--;
        return slot;
    }

    int peek() {
        if (hasConstantOnTop()) {
            settle(depth - 1);
        }
        return sources[depth - 1];
    }

    /** Pops so many operands, after putting them in their own slots. Returns the first of those. */
    int popInPlace(int count) {
        for (int i = depth - count; i < depth; i++) {
            settle(i);
        }
        depth -= count;
        return nextSlot();
    }

    private void copyTo(int slot, int position) {
        if (sources[position] == CONSTANT) {
            out.emitConstant(slot, constants[position]);
        } else if (sources[position] != slot) {
            out.emitResult(1, Ops.MOVE, slot, sources[position], 0);
        }
    }

    private void settle(int position) {
        copyTo(base + position, position);
        sources[position] = base + position;
    }

    /** Puts every operand in its own slot, as a jump's target expects. */
    void settleAll() {
        for (int i = 0; i < depth; i++) {
            settle(i);
        }
    }

    /** Call before the local changes. */
    void release(int local) {
        for (int i = 0; i < depth; i++) {
            if (sources[i] == local) {
                settle(i);
            }
        }
    }

    void popInto(int local) {
        depth--;
        release(local);
        if (sources[depth] != nextSlot() || !out.redirectResult(nextSlot(), local)) {
            copyTo(local, depth);
            out.bindLabel();
        }
    }

    /** How many operands fill so many of the JVM's slots, below the topmost `skipped` operands. */
    private int operandsIn(int jvmSlots, int skipped) {
        int count = 0;
        for (int left = jvmSlots; left > 0; count++) {
            left -= isWide[depth - 1 - skipped - count] ? 2 : 1;
        }
        return count;
    }

    void dropSlots(int jvmSlots) {
        depth -= operandsIn(jvmSlots, 0);
    }

    /** Copies the topmost slots to below `under` more, as the forms of DUP do. */
    void duplicate(int jvmSlots, int under) {
        int count = operandsIn(jvmSlots, 0);
        int passed = operandsIn(under, count);
        if (passed != 0) {
            settleAll();
        }
        for (int i = 0; i < count; i++) {
            int original = depth - count;
            pushSlot(sources[original], isWide[original]);
            constants[depth - 1] = constants[original];
        }
        if (passed == 0) {
            return;
        }
        settleAll();
        int first = depth - 2 * count - passed;
        for (int i = passed; i-- != 0;) {
            move(first + i, first + count + i);
        }
        for (int i = 0; i < count; i++) {
            move(depth - count + i, first + i);
        }
    }

    private void move(int from, int to) {
        out.emit(1, Ops.MOVE, base + to, base + from, 0);
        isWide[to] = isWide[from];
    }

    /** The size of each operand in the JVM's slots, as a string of ones and twos. */
    String shape() {
        if (depth == 0) {
            return "";
        }
        char[] sizes = new char[depth];
        for (int i = 0; i < depth; i++) {
            sizes[i] = isWide[i] ? '2' : '1';
        }
        return new String(sizes);
    }

    void reset(String shape) {
        depth = 0;
        for (int i = 0; i < shape.length(); i++) {
            pushResult(shape.charAt(i) == '2');
        }
    }
}
