package jaot.verify;

import static jaot.classfile.Opcodes.*;
import static jaot.verify.Types.*;

import jaot.classfile.CodeAttribute.Handler;
import jaot.classfile.Instructions;
import java.util.ArrayList;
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
    /** Making a frame is reckoned as copying this many slots. */
    private static final int COST_OF_FRAME = 32;

    private final MethodCheck check;
    private final Instructions code;
    /** By the number of an instruction: the frame before it, and the innermost subroutine there. */
    final Frame[] frames;
    private final Subroutine[] subroutines;
    private final BitSet pending = new BitSet();
    /** By the start of a subroutine: its JSR instructions, and its one RET. */
    private final HashMap<Integer, ArrayList<Integer>> callers = new HashMap<>();
    private final HashMap<Integer, Integer> returns = new HashMap<>();
    /** Goes with the check's frame. */
    private Subroutine running;

    Inference(MethodCheck check) {
        this.check = check;
        code = check.code;
        frames = new Frame[code.count];
        subroutines = new Subroutine[code.count];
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
        goTo(0, check.firstFrame());
        while (!pending.isEmpty()) {
            int next = pending.nextSetBit(check.number + 1);
            step(next >= 0 ? next : pending.nextSetBit(0));
        }
    }

    private void goTo(int target, Frame frame) {
        check.spend(COST_OF_FRAME + frame.size());
        for (Subroutine each = running; each != null; each = each.outer) {
            check.spend(COST_OF_FRAME + each.touched.length() / Byte.SIZE);
        }
        boolean isNew = frames[target] == null;
        Subroutine common = Subroutine.merge(isNew ? running : subroutines[target], running);
        if (isNew) {
            frames[target] = new Frame(frame);
        }
        if (isNew || mergeInto(frames[target], frame) || !Subroutine.areEqual(common, subroutines[target])) {
            subroutines[target] = common;
            pending.set(target);
        }
    }

    private boolean mergeInto(Frame known, Frame frame) {
        check.require(known.depth == frame.depth, "Inconsistent stack height");
        boolean hasChanged = frame.awaitsSuperConstructor && !known.awaitsSuperConstructor;
        known.awaitsSuperConstructor |= frame.awaitsSuperConstructor;
        hasChanged |= mergeStackInto(known, frame);
        return mergeLocalsInto(known, frame) || hasChanged;
    }

    /** If one operand does not fit, all are merged. */
    private boolean mergeStackInto(Frame known, Frame frame) {
        int depth = known.depth;
        while (depth > 0 && check.types.isAssignable(frame.stack[depth - 1], known.stack[depth - 1])) {
            depth--;
        }
        if (depth == 0) {
            return false;
        }
        for (int i = 0; i < known.depth; i++) {
            known.stack[i] = check.types.merge(known.stack[i], frame.stack[i]);
            check.require(known.stack[i] != TOP, "Mismatched stack types");
        }
        return true;
    }

    /** The locals are merged from the first that does not fit. */
    private boolean mergeLocalsInto(Frame known, Frame frame) {
        boolean hasChanged = false;
        for (int slot = 0; slot < known.localCount; slot++) {
            hasChanged = hasChanged || !check.types.isAssignable(frame.local(slot), known.locals[slot]);
            if (hasChanged) {
                known.locals[slot] = check.types.merge(frame.local(slot), known.locals[slot]);
            }
        }
        return hasChanged;
    }

    private void goToHandlers() {
        check.spend(code.handlers.length);
        for (Handler handler : code.handlers) {
            if (check.isCoveredBy(handler)) {
                goTo(handler.target(), check.frameOf(handler));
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
        for (int caller : callers.get(left.start)) {
            check.spend(1);
            Frame atCall = frames[caller];
            if (atCall != null) {
                check.require(caller + 1 < code.count, MethodCheck.FALLS_OFF_END);
                Frame frame = new Frame(check.frame);
                for (int slot = 0; slot < Math.max(frame.localCount, atCall.localCount); slot++) {
                    frame.setLocal(slot, (left.touched.get(slot) ? check.frame : atCall).local(slot));
                }
                goTo(caller + 1, frame);
            }
        }
    }

    private void step(int number) {
        int opcode = code.opcodes[number];
        int operand = code.operands[number];
        pending.clear(number);
        check.number = number;
        check.frame = new Frame(frames[number]);
        running = Subroutine.merge(subroutines[number], subroutines[number]);
        check.spend(1);
        check.require(!code.fallsOffEnd || number + 1 < code.count, MethodCheck.FALLS_OFF_END);
        goToHandlers();
        if (running == null) {
            check.execute();
        } else {
            executeInSubroutine(opcode, operand);
        }
        if (check.callsConstructor()) {
            goToHandlers();
        }
        if (opcode == JSR) {
            enterSubroutine(operand);
        }
        if (code.fallsThrough(number)) {
            goTo(number + 1, check.frame);
        }
        if (opcode == RET) {
            leaveSubroutine(check.frame.local(operand));
        } else if (code.isJump(number)) {
            goTo(operand, check.frame);
        }
        int[] cases = code.cases(number);
        for (int i = 1; i < cases.length; i += 2) {
            goTo(cases[i], check.frame);
        }
    }
}
