package jaot.interpreter;

import static jaot.classfile.Opcodes.*;
import static jaot.interpreter.Ops.*;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.boot.Target;
import jaot.classfile.CodeAttribute.Handler;
import jaot.classfile.ConstantPool;
import jaot.classfile.Descriptors;
import jaot.classfile.Instructions;
import jaot.link.LinkedClass;
import jaot.link.LinkedMethod;
import jaot.objects.ClassRecords;
import jaot.verify.Verifier;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Turns verified bytecode into register code. It resolves no constant but the types that handlers catch. */
public final class Translator {
    private static final int MAX_SLOTS = 0xFFFF;
    private static final int FRAME_SLOTS = (int)Layout.FRAME_SIZE / Slots.SIZE;

    private final LinkedMethod method;
    private final Instructions code;
    private final ConstantPool pool;
    private final boolean[] isTarget;
    /** By local: one more than its slot, or zero if it is not used. A long argument takes only one. */
    private final int[] slotsOfLocals;
    private int localCount;
    /** The slot that keeps the monitor of a synchronized method. */
    private int monitor;
    /** The first slot of the MonitorMarks, which are the last locals. */
    private int marks;
    /** For each target, the shape of the operands there. Null until control is known to get there. */
    private final String[] shapes;
    /** Of the register code of each bytecode, and then of the end. */
    private final int[] offsets;
    private final boolean[] isTranslated;

    private CodeBuffer out;
    private OperandStack stack;
    private int number;
    /** Set when a jump back has reached code that the pass has already skipped. */
    private boolean needsAnotherPass;
    /** The objects that NEW has made and that await their constructors, in the order of the code. */
    private int unconstructed;

    private Translator(LinkedMethod method) {
        this.method = method;
        code = new Instructions(method.bytecode());
        pool = code.code.pool;
        isTarget = code.findTargets();
        slotsOfLocals = new int[code.code.maxLocals + 1];
        offsets = new int[code.count + 1];
        isTranslated = new boolean[code.count];
        boolean hasSubroutines = false;
        for (int i = 0; i < code.count; i++) {
            hasSubroutines |= code.opcodes[i] == JSR;
        }
        shapes = hasSubroutines ? Verifier.operandsAfterSubroutines(method, code) : new String[code.count];
        for (int i = 0; hasSubroutines && i < code.count; i++) {
            isTarget[i] |= shapes[i] != null;
        }
    }

    public static TranslatedCode translate(LinkedMethod method) {
        TranslatedCode translated = new Translator(method).run();
        InterpreterProfile.noteTranslated(method);
        return translated;
    }

    private TranslatedCode run() {
        assignLocals();
        int bodyStart;
        do {
            needsAnotherPass = false;
            out = new CodeBuffer();
            stack = new OperandStack(out, localCount + FRAME_SLOTS);
            bodyStart = enter();
            translateAll();
            for (Handler handler : code.handlers) {
                reach(handler);
            }
        } while (needsAnotherPass);
        if (stack.slotCount > MAX_SLOTS) {
            throw new LinkageError("jaot cannot run " + method.quoted() + ", which has more than " + MAX_SLOTS
                                   + " locals and operands");
        }
        TranslatedCode.Handler[] handlers = translateHandlers(bodyStart);
        return new TranslatedCode(
                method, code.code, out.finish(offsets), localCount, stack.slotCount, handlers);
    }

    private void assignLocals() {
        String kinds = method.kinds();
        for (int local = 0; localCount < kinds.length() - 1;
                local += Descriptors.slotsOf(kinds.charAt(localCount - 1))) {
            slotsOfLocals[local] = ++localCount;
        }
        for (int i = 0; i < code.count; i++) {
            if (isBetween(code.opcodes[i], ISTORE, ASTORE) && slotsOfLocals[code.operands[i]] == 0) {
                slotsOfLocals[code.operands[i]] = ++localCount;
            }
        }
        if (method.is(Modifier.SYNCHRONIZED)) {
            monitor = localCount++;
        }
        marks = localCount;
        localCount += method.is(Modifier.SYNCHRONIZED) ? MonitorMarks.SLOTS : 0;
        for (int i = 0; i < code.count; i++) {
            localCount += code.opcodes[i] == MONITORENTER ? MonitorMarks.SLOTS : 0;
        }
    }

    private int local() {
        return slotsOfLocals[code.operands[number]] - 1;
    }

    /** Returns the offset at which the method holds its monitor. */
    private int enter() {
        out.emit(TranslatedCode.PREAMBLE_SIZE / WORD, NOP, 0, 0, 0);
        if (method.is(Modifier.SYNCHRONIZED)) {
            if (method.isStatic()) {
                out.emitConstant(monitor, Intrinsics.addressOf(method.owner.type));
            } else {
                out.emit(1, MOVE, monitor, 0, 0);
            }
            out.emit(2, MONITORENTER, monitor, marks, 0);
        }
        return out.offset();
    }

    private void translateAll() {
        boolean isReached = true;
        unconstructed = 0;
        for (number = 0; number < code.count; number++) {
            if (isTarget[number]) {
                isReached = bindLabel(isReached);
            }
            offsets[number] = out.offset();
            out.bytecodeIndex = code.indices[number];
            if (isReached) {
                isTranslated[number] = true;
                translate(code.opcodes[number], code.operands[number]);
                isReached = code.fallsThrough(number);
            }
        }
        offsets[code.count] = out.offset();
    }

    /** Returns whether control is known to get here. */
    private boolean bindLabel(boolean fallsIn) {
        if (fallsIn) {
            stack.settleAll();
            isTranslated[number] = true;
            flowTo(number, stack.shape());
        }
        for (int i = 0; shapes[number] == null && i < code.handlers.length; i++) {
            if (code.handlers[i].target() == number) {
                isTranslated[number] = true;
                reach(code.handlers[i]);
            }
        }
        out.bindLabel();
        isTranslated[number] = shapes[number] != null;
        if (isTranslated[number]) {
            stack.reset(shapes[number]);
        }
        return isTranslated[number];
    }

    /** Inference does not verify a handler that covers only dead code, so that must not be translated. */
    private void reach(Handler handler) {
        for (int i = handler.start(); i < handler.end() && !"1".equals(shapes[handler.target()]); i++) {
            if (isTranslated[i]) {
                flowTo(handler.target(), "1");
            }
        }
    }

    private void flowTo(int target, String shape) {
        if (shapes[target] == null) {
            shapes[target] = shape;
            needsAnotherPass |= target <= number && !isTranslated[target];
        } else if (!shapes[target].equals(shape)) {
            throw new VerifyError("Inconsistent stack height in " + method.quoted());
        }
    }

    private TranslatedCode.Handler[] translateHandlers(int bodyStart) {
        TranslatedCode.Handler[] handlers = new TranslatedCode.Handler[code.handlers.length + 1];
        int count = 0;
        for (Handler handler : code.handlers) {
            // Verification has loaded each of these, unless the class is the JDK's.
            long record = handler.catchType() == 0
                                  ? 0
                                  : ClassRecords.of(catchType(pool.className(handler.catchType())));
            if (isTranslated[handler.target()]) {
                handlers[count++] = new TranslatedCode.Handler(
                        offsets[handler.start()], offsets[handler.end()], offsets[handler.target()], record);
            }
        }
        if (method.is(Modifier.SYNCHRONIZED)) {
            handlers[count++] = new TranslatedCode.Handler(bodyStart, out.offset(), out.offset(), 0);
            out.emit(2, MONITOREXIT, monitor, marks, 0);
            out.emit(2, ATHROW, localCount + FRAME_SLOTS, 0, 0);
        }
        return Arrays.copyOf(handlers, count);
    }

    private Class<?> catchType(String name) {
        return name.equals(method.owner.file.name) ? method.owner.type : method.owner.load(name);
    }

    private static boolean isWide(char kind) {
        return Descriptors.slotsOf(kind) == 2;
    }

    private void translate(int opcode, int operand) {
        if (opcode <= LDC) {
            loadConstant(opcode, operand);
        } else if (isBetween(opcode, ILOAD, ALOAD)) {
            stack.pushSlot(local(), isWide(KINDS.charAt(opcode - ILOAD)));
        } else if (isBetween(opcode, ISTORE, ASTORE)) {
            stack.popInto(local());
        } else if (isBetween(opcode, IALOAD, SALOAD)) {
            char kind = KINDS.charAt(opcode - IALOAD);
            int index = stack.pop();
            int array = stack.pop();
            out.emitResult(2,
                    kind == 'F'                  ? IALOAD
                    : kind == 'D' || kind == 'L' ? LALOAD
                                                 : opcode,
                    stack.pushResult(isWide(kind)), array, index);
        } else if (isBetween(opcode, IASTORE, SASTORE)) {
            int value = stack.pop();
            int index = stack.pop();
            out.emit(2,
                    opcode == FASTORE   ? IASTORE
                    : opcode == DASTORE ? LASTORE
                    : opcode == SASTORE ? CASTORE
                                        : opcode,
                    value, stack.pop(), index);
        } else if (isBetween(opcode, POP, SWAP)) {
            shuffle(opcode);
        } else if (opcode == IINC) {
            stack.release(local());
            out.emit(1, IADD_CONSTANT, local(), local(), code.extras[number]);
        } else if (isBetween(opcode, IADD, DCMPG)) {
            compute(opcode);
        } else if (code.isJump(number) || opcode == RET) {
            jump(opcode, operand);
        } else if (isBetween(opcode, IRETURN, RETURN)) {
            giveResult(opcode);
        } else if (isBetween(opcode, GETSTATIC, PUTFIELD)) {
            accessField(opcode, Descriptors.kindOf(pool.memberDescriptor(operand)));
        } else if (isBetween(opcode, INVOKEVIRTUAL, INVOKEDYNAMIC)) {
            invoke(opcode, operand);
        } else {
            useObject(opcode);
        }
    }

    private void loadConstant(int opcode, int operand) {
        int tag = opcode == LDC ? pool.tag(operand) : 0;
        if (opcode == ACONST_NULL || opcode == SIPUSH) {
            stack.pushConstant(operand, false);
        } else if (isBetween(opcode, LCONST_0, LCONST_1)) {
            stack.pushConstant(opcode - LCONST_0, true);
        } else if (isBetween(opcode, FCONST_0, FCONST_2)) {
            stack.pushConstant(Float.floatToRawIntBits(opcode - FCONST_0), false);
        } else if (isBetween(opcode, DCONST_0, DCONST_1)) {
            stack.pushConstant(Double.doubleToRawLongBits(opcode - DCONST_0), true);
        } else if (tag >= ConstantPool.INTEGER && tag <= ConstantPool.DOUBLE) {
            stack.pushConstant(pool.bits(operand), tag >= ConstantPool.LONG);
        } else if (opcode == LDC) {
            out.emitResult(3, LINK, stack.pushResult(code.code.byteAt(out.bytecodeIndex) == LDC2_W), 0, 0);
        }
    }

    private void shuffle(int opcode) {
        if (opcode <= POP2) {
            stack.dropSlots(1 + opcode - POP);
        } else if (opcode == SWAP) {
            stack.duplicate(1, 1);
            stack.drop();
        } else {
            stack.duplicate(1 + (opcode - DUP) / 3, (opcode - DUP) % 3);
        }
    }

    /** The operation that has its second operand in the instruction, or NOP. */
    private static int withConstant(int opcode) {
        return switch (opcode) {
            case IADD, ISUB -> IADD_CONSTANT;
            case LADD, LSUB -> LADD_CONSTANT;
            case IMUL -> IMUL_CONSTANT;
            case IAND -> IAND_CONSTANT;
            case ISHL -> ISHL_CONSTANT;
            case ISHR -> ISHR_CONSTANT;
            case IUSHR -> IUSHR_CONSTANT;
            case LSHL -> LSHL_CONSTANT;
            case LSHR -> LSHR_CONSTANT;
            case LUSHR -> LUSHR_CONSTANT;
            default -> NOP;
        };
    }

    private void compute(int opcode) {
        if (opcode == LCMP && isBetween(code.opcodes[number + 1], IFEQ, IFLE) && !isTarget[number + 1]) {
            int right = stack.pop();
            int left = stack.pop();
            offsets[++number] = out.offset();
            isTranslated[number] = true;
            branch(IF_LONG_EQ + code.opcodes[number] - IFEQ, left, right, 0);
            return;
        }
        String effect = effectOf(opcode);
        boolean isBinary = effect.charAt(1) != ':';
        int op = opcode;
        int second = 0;
        if (withConstant(opcode) != NOP && stack.hasConstantOnTop() && stack.constantOnTop() > Short.MIN_VALUE
                && stack.constantOnTop() <= Short.MAX_VALUE) {
            op = withConstant(opcode);
            second = (int)(opcode == ISUB || opcode == LSUB ? -stack.constantOnTop() : stack.constantOnTop());
            stack.drop();
        } else if (isBinary) {
            second = stack.pop();
        }
        int first = stack.pop();
        boolean canThrow = opcode == IDIV || opcode == LDIV || opcode == IREM || opcode == LREM;
        out.emitResult(canThrow ? 2 : 1, op, stack.pushResult(isWide(effect.charAt(effect.length() - 1))),
                first, second);
    }

    private void branch(int op, int a, int b, int compared) {
        stack.settleAll();
        flowTo(code.operands[number], stack.shape());
        out.emitJump(op, a, b, compared, code.operands[number]);
    }

    private void jump(int opcode, int target) {
        if (opcode == GOTO || opcode == JSR) {
            if (opcode == JSR) {
                // A return address is the number of the bytecode to return to.
                stack.pushConstant(number + 1, false);
            }
            branch(GOTO, 0, 0, 0);
        } else if (opcode == RET) {
            leaveSubroutine();
        } else if (opcode == LOOKUPSWITCH) {
            int key = stack.pop();
            int[] cases = code.cases(number);
            stack.settleAll();
            flowTo(target, stack.shape());
            for (int i = 1; i < cases.length; i += 2) {
                flowTo(cases[i], stack.shape());
            }
            out.emitSwitch(key, cases, target);
        } else if (isBetween(opcode, IF_ICMPEQ, IF_ICMPLE) && stack.hasConstantOnTop()) {
            int compared = (int)stack.constantOnTop();
            stack.drop();
            branch(IFEQ + opcode - IF_ICMPEQ, stack.pop(), 0, compared);
        } else if (isBetween(opcode, IF_ICMPEQ, IF_ACMPNE)) {
            int right = stack.pop();
            branch(opcode >= IF_ACMPEQ ? IF_LONG_EQ + opcode - IF_ACMPEQ : opcode, stack.pop(), right, 0);
        } else {
            branch(opcode, stack.pop(), 0, 0);
        }
    }

    private void leaveSubroutine() {
        int[] cases = new int[2 * code.count];
        int size = 0;
        for (int i = 1; i < code.count; i++) {
            if (code.opcodes[i - 1] == JSR && shapes[i] != null) {
                cases[size++] = i;
                cases[size++] = i;
            }
        }
        stack.settleAll();
        out.emitSwitch(local(), Arrays.copyOf(cases, size), cases[0]);
    }

    /** Bytecode may give any int to a narrower type. */
    private void narrow(char kind) {
        if ("ZBCS".indexOf(kind) >= 0 && !(stack.hasConstantOnTop() && stack.constantOnTop() >>> 1 == 0)) {
            int value = stack.pop();
            out.emitResult(1, kind == 'Z' ? IAND_CONSTANT : I2B + "BCS".indexOf(kind),
                    stack.pushResult(false), value, 1);
        }
    }

    private void giveResult(int opcode) {
        narrow(method.kinds().charAt(method.kinds().length() - 1));
        int result = opcode == RETURN ? 0 : stack.pop();
        if (method.is(Modifier.SYNCHRONIZED)) {
            out.emit(2, MONITOREXIT, monitor, marks, 0);
        }
        if (Target.IS_AARCH64 && method.isConstructor()) {
            out.emit(1, FENCE, 0, 0, 0);
        }
        out.emit(1, IRETURN, result, 0, 0);
    }

    private void accessField(int opcode, char kind) {
        if (opcode == GETSTATIC || opcode == GETFIELD) {
            int object = opcode == GETFIELD ? stack.pop() : 0;
            out.emitResult(3, LINK, stack.pushResult(isWide(kind)), object, 0);
            return;
        }
        if (kind == 'Z') {
            narrow(kind);
        }
        int value = stack.pop();
        out.emit(3, LINK, value, opcode == PUTFIELD ? stack.pop() : 0, 0);
    }

    private void invoke(int opcode, int index) {
        String kinds = Descriptors.kindsOf(pool.memberDescriptor(index));
        int count = kinds.length() - (opcode == INVOKESTATIC || opcode == INVOKEDYNAMIC ? 1 : 0);
        int first = stack.popInPlace(count);
        if (opcode == INVOKESPECIAL && pool.memberName(index).equals("<init>") && --unconstructed < 0) {
            unconstructed = 0;
            // An object is finalized even if its superclass's constructor throws.
            if (!pool.ownerName(index).equals(method.owner.file.name) && registersInstances(method.owner)) {
                out.emit(2, TRACK, first, 0, 0);
            }
        }
        char result = kinds.charAt(kinds.length() - 1);
        if (result == 'V') {
            out.emit(3, LINK, first, first, count);
        } else {
            out.emitResult(3, LINK, stack.pushResult(isWide(result)), first, count);
        }
    }

    /** Of the classes with a finalizer, only the topmost registers, as in compiler/jdk/Finalizers.cpp. */
    private static boolean registersInstances(LinkedClass type) {
        return ClassRecords.hasFinalizer(type.type) && !ClassRecords.hasFinalizer(type.type.getSuperclass());
    }

    private void useObject(int opcode) {
        switch (opcode) {
        case NEW -> {
            unconstructed++;
            out.emitResult(3, LINK, stack.pushResult(false), 0, 0);
        }
        case NEWARRAY, ANEWARRAY, INSTANCEOF, ARRAYLENGTH -> {
            int operand = stack.pop();
            out.emitResult(opcode == ARRAYLENGTH ? 2 : 3, opcode == ARRAYLENGTH ? opcode : LINK,
                    stack.pushResult(false), operand, 0);
        }
        case MULTIANEWARRAY -> {
            int first = stack.popInPlace(code.extras[number]);
            out.emitResult(3, LINK, stack.pushResult(false), first, code.extras[number]);
        }
        case CHECKCAST -> out.emit(3, LINK, stack.peek(), 0, 0);
        case MONITORENTER, MONITOREXIT -> out.emit(2, opcode, stack.pop(), marks, 0);
        default -> out.emit(2, opcode, stack.pop(), 0, 0);
        }
    }
}
