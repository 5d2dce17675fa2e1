package jaot.verify;

import static jaot.verify.Types.*;

import jaot.classfile.ByteCursor;
import jaot.classfile.CodeAttribute.Handler;
import jaot.classfile.CodeAttribute.Variable;
import jaot.classfile.ConstantPool;
import jaot.classfile.Instructions;
import jaot.classfile.Opcodes;

/**
 * One pass over the code, which checks each frame against the one that the class file states (JVMS 4.10.1).
 */
final class StackMaps {
    // The forms of a frame (JVMS 4.7.4).
    private static final int ONE_ON_STACK = 64;
    private static final int RESERVED = 128;
    private static final int ONE_ON_STACK_FAR = 247;
    private static final int SAME_FAR = 251;
    private static final int FULL = 255;
    private static final String MALFORMED = "StackMapTable format error";

    private final MethodCheck check;
    private final Instructions code;
    /** By the number of the instruction. */
    private final Frame[] stated;

    StackMaps(MethodCheck check) {
        this.check = check;
        code = check.code;
        stated = new Frame[code.count];
    }

    void run() {
        check.require(!code.fallsOffEnd, MethodCheck.FALLS_OFF_END);
        check.checkCatchTypes();
        for (Variable variable : code.code.variables("LocalVariableTable")) {
            check.requireOffset(code.numberAt(variable.start()) >= 0 && code.numberAt(variable.end()) >= 0,
                    "Illegal local variable table");
        }
        ByteCursor table = code.code.attributes.find("StackMapTable");
        if (table != null && table.remaining() != 0) {
            readTable(table);
        }
        check.frame = check.firstFrame();
        boolean isReached = true;
        for (int number = 0; number < code.count; isReached = code.fallsThrough(number++)) {
            check.number = number;
            if (stated[number] != null) {
                if (isReached) {
                    goTo(number, check.frame);
                }
                check.frame = new Frame(stated[number]);
            } else {
                check.require(isReached, "Expecting a stack map frame");
            }
            checkInstruction(number);
        }
    }

    private void checkInstruction(int number) {
        check.require(code.opcodes[number] != Opcodes.JSR && code.opcodes[number] != Opcodes.RET,
                "Bad instruction");
        Operands.check(check);
        goToHandlers();
        check.execute();
        // A constructor that throws leaves an object that is neither fresh nor whole.
        if (check.callsConstructor()) {
            goToHandlers();
        }
        if (code.isJump(number)) {
            goTo(code.operands[number], check.frame);
        }
        int[] cases = code.cases(number);
        for (int i = 1; i < cases.length; i += 2) {
            goTo(cases[i], check.frame);
        }
    }

    private void goToHandlers() {
        check.spend(code.handlers.length);
        for (Handler handler : code.handlers) {
            if (check.isCoveredBy(handler)) {
                goTo(handler.target(), check.frameOf(handler));
            }
        }
    }

    private void goTo(int target, Frame frame) {
        Frame wanted = stated[target];
        check.require(wanted != null, "Expecting a stackmap frame at branch target");
        check.spend(frame.size() + wanted.size());
        boolean fits = frame.depth == wanted.depth
                       && (wanted.awaitsSuperConstructor || !frame.awaitsSuperConstructor);
        for (int slot = 0; fits && slot < wanted.localCount; slot++) {
            fits = check.types.isAssignable(frame.local(slot), wanted.locals[slot]);
        }
        for (int i = 0; fits && i < wanted.depth; i++) {
            fits = check.types.isAssignable(frame.stack[i], wanted.stack[i]);
        }
        check.require(fits, "Inconsistent stackmap frames");
    }

    private void readTable(ByteCursor in) {
        Frame frame = check.firstFrame();
        int index = -1;
        for (int left = in.u2(); left > 0; left--) {
            index += readFrame(in, frame) + 1;
            check.requireFormat(
                    frame.localCount <= code.code.maxLocals && frame.depth <= code.code.maxStack, MALFORMED);
            frame.awaitsSuperConstructor = false;
            for (int slot = 0; slot < frame.localCount; slot++) {
                frame.awaitsSuperConstructor |= frame.locals[slot] == UNINITIALIZED_THIS;
            }
            int number = code.numberAt(index);
            check.require(number >= 0 && number < code.count, "StackMapTable error: bad offset");
            check.spend(frame.size());
            stated[number] = new Frame(frame);
        }
        check.requireFormat(in.remaining() == 0, MALFORMED);
    }

    /** Turns the frame before into the next, and returns the distance to it. */
    private int readFrame(ByteCursor in, Frame frame) {
        int form = in.u1();
        check.requireFormat(form < RESERVED || form >= ONE_ON_STACK_FAR, MALFORMED);
        int distance = form < RESERVED ? form % ONE_ON_STACK : in.u2();
        frame.depth = 0;
        if (form == FULL) {
            frame.localCount = 0;
        }
        for (int left = form == FULL ? in.u2() : form - SAME_FAR; left > 0; left--) {
            frame.addLocal(readType(in));
        }
        for (int left = form > ONE_ON_STACK_FAR ? SAME_FAR - form : 0; left > 0; left--) {
            check.requireFormat(frame.localCount > 0, MALFORMED);
            frame.localCount -= sortOf(frame.locals[frame.localCount - 1]) == HIGH ? 2 : 1;
        }
        for (int left = form == FULL                                       ? in.u2()
                        : form >= ONE_ON_STACK && form <= ONE_ON_STACK_FAR ? 1
                                                                           : 0;
                left > 0; left--) {
            frame.push(readType(in));
        }
        return distance;
    }

    private int readType(ByteCursor in) {
        int sort = in.u1();
        check.requireFormat(sort <= UNINITIALIZED, MALFORMED);
        if (sort == OBJECT) {
            int index = in.u2();
            check.requireFormat(check.pool.tag(index) == ConstantPool.CLASS, MALFORMED);
            return check.types.named(check.pool.className(index));
        }
        if (sort == UNINITIALIZED) {
            int number = code.numberAt(in.u2());
            check.requireOffset(
                    number >= 0 && number < code.count && code.opcodes[number] == Opcodes.NEW, MALFORMED);
            return of(UNINITIALIZED, number);
        }
        return sort;
    }
}
