package jaot.verify;

import static jaot.classfile.Opcodes.*;
import static jaot.verify.Types.*;

import jaot.classfile.CodeAttribute.Handler;
import jaot.classfile.Instructions;
import java.util.ArrayList;
import java.util.HashMap;

/**
 * Merges frames until nothing changes, for class files from before stack maps (JVMS 4.10.2). Frames that hold
 * different return addresses stay apart, so a subroutine is checked once for each caller.
 */
final class Inference {
    /** A look-up in the map is reckoned as copying this many slots. */
    private static final int COST_OF_FRAME = 32;

    private static final class State {
        final int number;
        final Frame frame;
        boolean isPending;

        State(int number, Frame frame) {
            this.number = number;
            this.frame = frame;
        }
    }

    private final MethodCheck check;
    private final Instructions code;
    private final boolean[] isTarget;
    /** By local, for those that a RET reads: the instructions from which one may read what is now in it. */
    private final HashMap<Integer, boolean[]> addressUses = new HashMap<>();
    /** By the number of the instruction, and then each return address in the frame with its slot. */
    private final HashMap<String, State> states = new HashMap<>();
    private final ArrayList<State> pending = new ArrayList<>();
    /** By the number of an instruction: a frame with which a subroutine returns to it. */
    final Frame[] afterSubroutines;

    Inference(MethodCheck check) {
        this.check = check;
        code = check.code;
        isTarget = code.findTargets();
        afterSubroutines = new Frame[code.count];
    }

    void run() {
        check.checkCatchTypes();
        for (int number = 0; number < code.count; number++) {
            if (code.opcodes[number] == RET && !addressUses.containsKey(code.operands[number])) {
                addressUses.put(code.operands[number], findUses(code.operands[number]));
            }
        }
        goTo(0, check.firstFrame());
        while (!pending.isEmpty()) {
            State state = pending.removeLast();
            state.isPending = false;
            check.frame = new Frame(state.frame);
            walkFrom(state.number);
        }
    }

    private boolean[] findUses(int slot) {
        boolean[] used = new boolean[code.count];
        for (boolean hasChanged = true; hasChanged;) {
            hasChanged = false;
            check.spend((long)code.count * (1 + code.handlers.length));
            boolean isUsedAfterReturn = false;
            for (int i = 0; i + 1 < code.count; i++) {
                isUsedAfterReturn |= code.opcodes[i] == JSR && used[i + 1];
            }
            for (int i = code.count - 1; i >= 0; i--) {
                boolean reads = code.opcodes[i] == RET && (code.operands[i] == slot || isUsedAfterReturn);
                if (!used[i] && (reads || leadsToUse(i, slot, used))) {
                    used[i] = hasChanged = true;
                }
            }
        }
        return used;
    }

    private boolean leadsToUse(int number, int slot, boolean[] used) {
        boolean overwrites = code.opcodes[number] == ASTORE && code.operands[number] == slot;
        boolean leads = code.fallsThrough(number) && !overwrites && used[number + 1]
                        || code.isJump(number) && used[code.operands[number]];
        int[] cases = code.cases(number);
        for (int i = 1; i < cases.length; i += 2) {
            leads |= used[cases[i]];
        }
        for (Handler handler : code.handlers) {
            leads |= number >= handler.start() && number < handler.end() && used[handler.target()];
        }
        return leads;
    }

    /** Forgets the addresses that are never used, which would keep ever more frames apart. */
    private String placeOf(int target, Frame frame) {
        StringBuilder place = new StringBuilder().append((char)target);
        for (int slot = 0; slot < frame.localCount; slot++) {
            if (sortOf(frame.locals[slot]) == RETURN_ADDRESS) {
                boolean[] uses = addressUses.get(slot);
                if (uses != null && uses[target]) {
                    place.append('L').append((char)slot).append((char)detailOf(frame.locals[slot]));
                } else {
                    frame.locals[slot] = TOP;
                }
            }
        }
        for (int i = 0; i < frame.depth; i++) {
            if (sortOf(frame.stack[i]) == RETURN_ADDRESS) {
                place.append('S').append((char)i).append((char)detailOf(frame.stack[i]));
            }
        }
        return place.toString();
    }

    private void goTo(int target, Frame arriving) {
        check.spend(COST_OF_FRAME + arriving.size());
        Frame frame = new Frame(arriving);
        String place = placeOf(target, frame);
        State state = states.get(place);
        if (state == null) {
            state = new State(target, frame);
            states.put(place, state);
        } else if (!mergeInto(state.frame, frame)) {
            return;
        }
        if (!state.isPending) {
            state.isPending = true;
            pending.add(state);
        }
    }

    private boolean mergeInto(Frame known, Frame frame) {
        check.require(known.depth == frame.depth, "Inconsistent stack height");
        boolean hasChanged = frame.awaitsSuperConstructor && !known.awaitsSuperConstructor;
        known.awaitsSuperConstructor |= frame.awaitsSuperConstructor;
        for (int slot = 0; slot < known.localCount; slot++) {
            int merged = check.types.merge(known.locals[slot], frame.local(slot));
            hasChanged |= merged != known.locals[slot];
            known.locals[slot] = merged;
        }
        for (int i = 0; i < known.depth; i++) {
            int merged = check.types.merge(known.stack[i], frame.stack[i]);
            check.require(merged != TOP, "Mismatched stack types");
            hasChanged |= merged != known.stack[i];
            known.stack[i] = merged;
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

    private void leaveSubroutine(int slot) {
        int address = check.frame.local(slot);
        int next = detailOf(address) + 1;
        check.require(sortOf(address) == RETURN_ADDRESS && next < code.count,
                "Register does not contain return address");
        check.frame.replace(address, TOP);
        afterSubroutines[next] = check.frame;
        goTo(next, check.frame);
    }

    private void walkFrom(int first) {
        for (int number = first;; number++) {
            if (number != first && isTarget[number]) {
                goTo(number, check.frame);
                return;
            }
            check.number = number;
            check.spend(1);
            check.require(!code.fallsOffEnd || number + 1 < code.count, MethodCheck.FALLS_OFF_END);
            goToHandlers();
            check.execute();
            if (check.callsConstructor()) {
                goToHandlers();
            }
            if (code.opcodes[number] == RET) {
                leaveSubroutine(code.operands[number]);
            } else if (code.isJump(number)) {
                goTo(code.operands[number], check.frame);
            }
            int[] cases = code.cases(number);
            for (int i = 1; i < cases.length; i += 2) {
                goTo(cases[i], check.frame);
            }
            if (!code.fallsThrough(number)) {
                return;
            }
        }
    }
}
