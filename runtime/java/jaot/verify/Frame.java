package jaot.verify;

import java.util.Arrays;

/** The types of the locals and the operands before an instruction. A long or a double takes two slots. */
final class Frame {
    /** Those from `localCount` on are TOP, whatever the array holds. */
    int[] locals;
    int localCount;
    int[] stack;
    int depth;
    boolean awaitsSuperConstructor;

    Frame() {
        locals = new int[8];
        stack = new int[8];
    }

    Frame(Frame other) {
        locals = other.copyOfLocals();
        localCount = other.localCount;
        stack = Arrays.copyOf(other.stack, other.depth);
        depth = other.depth;
        awaitsSuperConstructor = other.awaitsSuperConstructor;
    }

    int[] copyOfLocals() {
        return Arrays.copyOf(locals, localCount);
    }

    int size() {
        return localCount + depth;
    }

    int local(int slot) {
        return slot < localCount ? locals[slot] : Types.TOP;
    }

    void setLocal(int slot, int type) {
        if (slot >= locals.length) {
            locals = Arrays.copyOf(locals, 2 * slot + 2);
        }
        while (localCount <= slot) {
            locals[localCount++] = Types.TOP;
        }
        locals[slot] = type;
    }

    /** With its second slot, if it has one. */
    void addLocal(int type) {
        setLocal(localCount, type);
        if (Types.isWide(type)) {
            setLocal(localCount, Types.secondSlotOf(type));
        }
    }

    void pushSlot(int type) {
        if (depth == stack.length) {
            stack = Arrays.copyOf(stack, 2 * depth + 2);
        }
        stack[depth++] = type;
    }

    /** With its second slot, if it has one. */
    void push(int type) {
        pushSlot(type);
        if (Types.isWide(type)) {
            pushSlot(Types.secondSlotOf(type));
        }
    }

    /** The callers of a subroutine could not tell such objects apart. */
    void forgetUninitialized() {
        for (int i = 0; i < localCount; i++) {
            locals[i] = Types.sortOf(locals[i]) == Types.UNINITIALIZED ? Types.TOP : locals[i];
        }
        for (int i = 0; i < depth; i++) {
            stack[i] = Types.sortOf(stack[i]) == Types.UNINITIALIZED ? Types.TOP : stack[i];
        }
    }

    void replace(int from, int to) {
        for (int i = 0; i < localCount; i++) {
            locals[i] = locals[i] == from ? to : locals[i];
        }
        for (int i = 0; i < depth; i++) {
            stack[i] = stack[i] == from ? to : stack[i];
        }
    }
}
