package jaot.verify;

import static jaot.classfile.Opcodes.*;
import static jaot.verify.Types.*;

import jaot.classfile.CodeAttribute.Handler;
import jaot.classfile.Instructions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;

/**
 * Merges frames until nothing changes, for class files from before stack maps (JVMS 4.10.2). A subroutine is
 * checked once, for all its callers. It returns to each of them that caller's own types for the locals that
 * it did not touch.
 *
 * <p>Which classes a merge loads, and whether a JSR counts as recursive, depend on the order of the walk. So,
 * as on HotSpot, every instruction keeps a frame, and the walk sweeps the code.
 */
final class Inference {
    /** Making a state is reckoned as copying this many slots. */
    private static final int COST_OF_STATE = 32;

    static final class State {
        /** Never changed, since most instructions leave the locals alone and their states share them. */
        int[] locals;
        int[] stack;
        boolean awaitsSuperConstructor;
        Subroutine running;
    }

    private final MethodCheck check;
    private final Instructions code;
    /** Before each instruction that has been reached. */
    final State[] states;
    private final BitSet pending = new BitSet();
    /** By the start of a subroutine: its JSR instructions, and its one RET. */
    private final HashMap<Integer, ArrayList<Integer>> callers = new HashMap<>();
    private final HashMap<Integer, Integer> returns = new HashMap<>();
    /** These two go with the check's frame. */
    private int[] locals;
    private Subroutine running;
    /** A run of instructions repeats one merge. */
    private int[] lastKnown, lastArriving, lastResult;

    Inference(MethodCheck check) {
        this.check = check;
        code = check.code;
        states = new State[code.count];
    }

    void run() {
        check.checkCatchTypes();
        for (int number = 0; number < code.count; number++) {
            check.number = number;
            Operands.check(check);
            if (code.opcodes[number] == JSR) {
                callers.putIfAbsent(code.operands[number], new ArrayList<>());
                callers.get(code.operands[number]).add(number);
            }
        }
        check.frame = check.firstFrame();
        locals = check.frame.copyOfLocals();
        jumpTo(0, locals, check.frame);
        while (!pending.isEmpty()) {
            int next = pending.nextSetBit(check.number + 1);
            step(next >= 0 ? next : pending.nextSetBit(0));
        }
    }

    private void jumpTo(int target, int[] arriving, Frame operands) {
        check.spend(arriving.length);
        goTo(target, arriving, operands);
    }

    private void goTo(int target, int[] arriving, Frame operands) {
        check.spend(COST_OF_STATE + operands.depth);
        for (Subroutine each = running; each != null; each = each.outer) {
            check.spend(COST_OF_STATE + each.touched.length() / Byte.SIZE);
        }
        State state = states[target];
        boolean isNew = state == null;
        Subroutine common = Subroutine.merge(isNew ? running : state.running, running);
        if (isNew) {
            state = states[target] = new State();
            state.locals = arriving;
            state.stack = Arrays.copyOf(operands.stack, operands.depth);
            state.awaitsSuperConstructor = operands.awaitsSuperConstructor;
        }
        if (isNew || mergeInto(state, arriving, operands) || !Subroutine.areEqual(common, state.running)) {
            state.running = common;
            pending.set(target);
        }
    }

    private boolean mergeInto(State known, int[] arriving, Frame operands) {
        check.require(known.stack.length == operands.depth, "Inconsistent stack height");
        boolean hasChanged = operands.awaitsSuperConstructor && !known.awaitsSuperConstructor;
        known.awaitsSuperConstructor |= hasChanged;
        hasChanged |= mergeStackInto(known.stack, operands.stack);
        if (lastKnown != known.locals || lastArriving != arriving) {
            lastKnown = known.locals;
            lastArriving = arriving;
            lastResult = mergeLocals(known.locals, arriving);
        }
        known.locals = lastResult;
        return lastResult != lastKnown || hasChanged;
    }

    /** If one operand does not fit, all are merged. */
    private boolean mergeStackInto(int[] known, int[] stack) {
        int depth = known.length;
        while (depth > 0 && check.types.isAssignable(stack[depth - 1], known[depth - 1])) {
            depth--;
        }
        if (depth == 0) {
            return false;
        }
        for (int i = 0; i < known.length; i++) {
            known[i] = check.types.merge(known[i], stack[i]);
            check.require(known[i] != TOP, "Mismatched stack types");
        }
        return true;
    }

    /** The locals are merged from the first that does not fit. */
    private int[] mergeLocals(int[] known, int[] arriving) {
        check.spend(known.length);
        int[] merged = known;
        for (int slot = 0; slot < known.length; slot++) {
            int other = slot < arriving.length ? arriving[slot] : TOP;
            if (merged == known && !check.types.isAssignable(other, known[slot])) {
                merged = known.clone();
            }
            if (merged != known) {
                merged[slot] = check.types.merge(other, known[slot]);
            }
        }
        return merged != known && Arrays.equals(merged, arriving) ? arriving : merged;
    }

    private void goToHandlers() {
        check.spend(code.handlers.length);
        for (Handler handler : code.handlers) {
            if (check.isCoveredBy(handler)) {
                jumpTo(handler.target(), locals, check.frameOf(handler));
            }
        }
    }

    private void touch(int slot, int count) {
        for (Subroutine each = running; each != null; each = each.outer) {
            check.spend(1);
            each.touched.set(slot, slot + count);
        }
    }

    /** Notes the locals that the instruction names, and those that hold an object that it affects. */
    private void executeInSubroutine(int opcode, int operand) {
        check.spend(check.frame.size());
        Frame before = new Frame(check.frame);
        check.execute();
        if (isBetween(opcode, ILOAD, ALOAD) || isBetween(opcode, ISTORE, ASTORE) || opcode == IINC
                || opcode == RET) {
            touch(operand, isWide(check.frame.local(operand)) ? 2 : 1);
            return;
        }
        for (int slot = 0; slot < before.localCount; slot++) {
            if (before.locals[slot] != check.frame.locals[slot]) {
                touch(slot, 1);
            }
        }
    }

    private void enterSubroutine(int start) {
        check.require(Subroutine.find(running, start) == null, "Recursive call to jsr entry");
        check.frame.forgetUninitialized();
        running = new Subroutine(start, running);
        if (returns.containsKey(start)) {
            pending.set(returns.get(start));
        }
    }

    private void leaveSubroutine(int address) {
        check.require(sortOf(address) == RETURN_ADDRESS, "Register does not contain return address");
        Subroutine left = Subroutine.find(running, detailOf(address));
        check.require(left != null, "Illegal return from subroutine");
        returns.putIfAbsent(left.start, check.number);
        check.require(returns.get(left.start) == check.number, "Multiple returns to single jsr");
        running = left.outer;
        check.frame.forgetUninitialized();
        // The last caller comes first, so it does not yet see what the return to an earlier one brings.
        for (int caller : callers.get(left.start).reversed()) {
            check.spend(1);
            if (states[caller] != null) {
                check.require(caller + 1 < code.count, MethodCheck.FALLS_OFF_END);
                int[] atCall = states[caller].locals;
                int[] returned = Arrays.copyOf(atCall, Math.max(atCall.length, check.frame.localCount));
                for (int slot = 0; slot < returned.length; slot++) {
                    returned[slot] = left.touched.get(slot) ? check.frame.local(slot) : returned[slot];
                }
                jumpTo(caller + 1, returned, check.frame);
            }
        }
    }

    private void resumeAt(int number) {
        State state = states[number];
        Frame frame = check.frame;
        pending.clear(number);
        check.number = number;
        if (locals != state.locals) {
            locals = state.locals;
            check.spend(locals.length);
            frame.locals = locals.clone();
            frame.localCount = locals.length;
        }
        frame.depth = 0;
        for (int type : state.stack) {
            frame.pushSlot(type);
        }
        frame.awaitsSuperConstructor = state.awaitsSuperConstructor;
        running = Subroutine.merge(state.running, state.running);
    }

    private void step(int number) {
        int opcode = code.opcodes[number];
        int operand = code.operands[number];
        resumeAt(number);
        check.require(!code.fallsOffEnd || number + 1 < code.count, MethodCheck.FALLS_OFF_END);
        goToHandlers();
        if (running == null) {
            check.execute();
        } else {
            executeInSubroutine(opcode, operand);
        }
        if (opcode == JSR) {
            enterSubroutine(operand);
        }
        if (opcode == RET) {
            leaveSubroutine(check.frame.local(operand));
        }
        boolean constructs = check.callsConstructor();
        if (constructs || isBetween(opcode, ISTORE, ASTORE) || opcode == NEW || opcode == JSR
                || opcode == RET) {
            check.spend(check.frame.localCount);
            int[] after = check.frame.copyOfLocals();
            locals = Arrays.equals(after, locals) ? locals : after;
        }
        if (constructs) {
            goToHandlers();
        }
        if (code.fallsThrough(number)) {
            goTo(number + 1, locals, check.frame);
        }
        if (code.isJump(number)) {
            jumpTo(operand, locals, check.frame);
        }
        int[] cases = code.cases(number);
        for (int i = 1; i < cases.length; i += 2) {
            jumpTo(cases[i], locals, check.frame);
        }
    }
}
