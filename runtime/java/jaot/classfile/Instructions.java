package jaot.classfile;

import static jaot.classfile.Opcodes.*;

import jaot.classfile.CodeAttribute.Handler;
import java.util.Arrays;

/**
 * A method's instructions, decoded into one form and numbered. Short and wide forms become the general one:
 * ILOAD_2 is ILOAD, ICONST_1 and BIPUSH are SIPUSH, LDC_W and LDC2_W are LDC, GOTO_W is GOTO, JSR_W is JSR,
 * and TABLESWITCH is LOOKUPSWITCH. Decoding checks that operands are in range and of the right tags, and that
 * control stays on instructions. It does not check types.
 */
public final class Instructions {
    private static final int LOADABLE = 1 << ConstantPool.INTEGER | 1 << ConstantPool.FLOAT
                                        | 1 << ConstantPool.STRING | 1 << ConstantPool.CLASS
                                        | 1 << ConstantPool.METHOD_TYPE | 1 << ConstantPool.METHOD_HANDLE
                                        | 1 << ConstantPool.DYNAMIC;
    private static final int WIDE_LOADABLE =
            1 << ConstantPool.LONG | 1 << ConstantPool.DOUBLE | 1 << ConstantPool.DYNAMIC;
    private static final int METHODS = 1 << ConstantPool.METHOD | 1 << ConstantPool.INTERFACE_METHOD;
    private static final int[] NO_CASES = {};

    public final CodeAttribute code;
    public final Handler[] handlers;
    public int count;
    /**
     * The last instruction then reads as ATHROW. An old class may have such an end, if nothing leads there.
     */
    public final boolean fallsOffEnd;
    /** An old class must fill the gap in a switch with zeros. */
    public boolean hasUncleanPadding;

    // By the number of the instruction.
    public final int[] opcodes;
    /** The bytecode index. */
    public final int[] indices;
    /**
     * A local, a constant's index, a value, a kind for NEWARRAY, or the number of a jump's default target.
     */
    public final int[] operands;
    /** The step of IINC, the dimensions of MULTIANEWARRAY, or the last two bytes of a call. */
    public final int[] extras;

    private int[][] switches;
    /** By bytecode index: one more than the number of the instruction there, or zero. */
    private final int[] numbers;
    private final ByteCursor in;

    /** @throws VerifyError with no place in its message */
    public Instructions(CodeAttribute code) {
        this.code = code;
        opcodes = new int[code.length];
        indices = new int[code.length];
        operands = new int[code.length];
        extras = new int[code.length];
        numbers = new int[code.length + 1];
        in = new ByteCursor(code.pool.bytes, code.start, code.start + code.length);
        try {
            for (; in.remaining() != 0; numbers[indices[count]] = ++count) {
                indices[count] = in.position - code.start;
                opcodes[count] = read(indices[count]);
            }
        } catch (ClassFormatError truncated) {
            require(false);
        }
        renumberTargets();
        fallsOffEnd = fallsThrough(count - 1);
        if (fallsOffEnd) {
            opcodes[count - 1] = ATHROW;
        }
        numbers[code.length] = count + 1;
        handlers = new Handler[code.handlers.length];
        for (int i = 0; i < handlers.length; i++) {
            Handler each = code.handlers[i];
            handlers[i] = new Handler(
                    target(each.start()), target(each.end()), target(each.target()), each.catchType());
        }
    }

    /** -1 if no instruction starts there. The end of the code counts as one. */
    public int numberAt(int index) {
        return index >= 0 && index < numbers.length ? numbers[index] - 1 : -1;
    }

    public boolean isJump(int number) {
        int opcode = opcodes[number];
        return isBetween(opcode, IFEQ, JSR) || opcode == IFNULL || opcode == IFNONNULL
                || opcode == LOOKUPSWITCH;
    }

    public boolean fallsThrough(int number) {
        return !isBetween(opcodes[number], GOTO, RETURN) && opcodes[number] != ATHROW;
    }

    /** Keys and targets in turn, sorted by key. Empty unless the instruction is a switch. */
    public int[] cases(int number) {
        return opcodes[number] == LOOKUPSWITCH ? switches[extras[number]] : NO_CASES;
    }

    /** Whether a jump or a handler leads to each instruction. */
    public boolean[] findTargets() {
        boolean[] isTarget = new boolean[count];
        for (int number = 0; number < count; number++) {
            if (isJump(number)) {
                isTarget[operands[number]] = true;
            }
            int[] cases = cases(number);
            for (int i = 1; i < cases.length; i += 2) {
                isTarget[cases[i]] = true;
            }
        }
        for (Handler handler : handlers) {
            isTarget[handler.target()] = true;
        }
        return isTarget;
    }

    private void require(boolean condition) {
        if (!condition) {
            throw new VerifyError("Bad instruction at offset " + indices[count]);
        }
    }

    private int with(int opcode, int operand) {
        operands[count] = operand;
        return opcode;
    }

    private int withLocal(int opcode, int slot) {
        boolean isWide = opcode == LLOAD || opcode == DLOAD || opcode == LSTORE || opcode == DSTORE;
        require(slot + (isWide ? 1 : 0) < code.maxLocals);
        return with(opcode, slot);
    }

    private int withConstant(int opcode, int index, int tags) {
        require((1 << code.pool.tag(index) & tags) != 0);
        return with(opcode, index);
    }

    private int read(int at) {
        int opcode = in.u1();
        boolean isWide = opcode == WIDE;
        if (isWide) {
            opcode = in.u1();
        }
        if (isBetween(opcode, ILOAD, ALOAD) || isBetween(opcode, ISTORE, ASTORE) || opcode == RET
                || opcode == IINC) {
            withLocal(opcode, isWide ? in.u2() : in.u1());
            if (opcode == IINC) {
                extras[count] = isWide ? (short)in.u2() : (byte)in.u1();
            }
            return opcode;
        }
        require(!isWide && opcode <= JSR_W);
        if (isBetween(opcode, ILOAD_0, ALOAD_3)) {
            return withLocal(ILOAD + (opcode - ILOAD_0) / 4, (opcode - ILOAD_0) % 4);
        }
        if (isBetween(opcode, ISTORE_0, ASTORE_3)) {
            return withLocal(ISTORE + (opcode - ISTORE_0) / 4, (opcode - ISTORE_0) % 4);
        }
        if (isBetween(opcode, ICONST_M1, ICONST_5)) {
            return with(SIPUSH, opcode - ICONST_M1 - 1);
        }
        if (isBetween(opcode, IFEQ, JSR) || opcode == IFNULL || opcode == IFNONNULL) {
            return with(opcode, at + (short)in.u2());
        }
        return readOperands(opcode, at);
    }

    private int readOperands(int opcode, int at) {
        return switch (opcode) {
            case BIPUSH -> with(SIPUSH, (byte)in.u1());
            case SIPUSH -> with(SIPUSH, (short)in.u2());
            case LDC, LDC_W -> withConstant(LDC, opcode == LDC ? in.u1() : in.u2(), LOADABLE);
            case LDC2_W -> withConstant(LDC, in.u2(), WIDE_LOADABLE);
            case GOTO_W, JSR_W -> with(opcode == GOTO_W ? GOTO : JSR, at + in.s4());
            case TABLESWITCH, LOOKUPSWITCH -> readSwitch(opcode == TABLESWITCH, at);
            case GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD ->
                withConstant(opcode, in.u2(), 1 << ConstantPool.FIELD);
            case INVOKEVIRTUAL -> withConstant(opcode, in.u2(), 1 << ConstantPool.METHOD);
            case INVOKESPECIAL, INVOKESTATIC -> withConstant(opcode, in.u2(), METHODS);
            case INVOKEINTERFACE, INVOKEDYNAMIC -> {
                withConstant(opcode, in.u2(),
                        1 << (opcode == INVOKEDYNAMIC ? ConstantPool.INVOKE_DYNAMIC
                                                      : ConstantPool.INTERFACE_METHOD));
                extras[count] = in.u2();
                yield opcode;
            }
            case NEW, ANEWARRAY, CHECKCAST, INSTANCEOF ->
                withConstant(opcode, in.u2(), 1 << ConstantPool.CLASS);
            case MULTIANEWARRAY -> {
                withConstant(opcode, in.u2(), 1 << ConstantPool.CLASS);
                extras[count] = in.u1();
                require(extras[count] != 0
                        && extras[count] <= code.pool.className(operands[count]).lastIndexOf('[') + 1);
                yield opcode;
            }
            case NEWARRAY -> {
                int type = in.u1();
                require(type >= 4 && type <= 11);
                yield with(opcode, elementKind(type));
            }
            default -> opcode;
        };
    }

    /** For the operand of NEWARRAY. */
    public static char elementKind(int type) {
        return "ZCFDBSIJ".charAt(type - 4);
    }

    private int readSwitch(boolean isTable, int at) {
        for (int left = 3 - at % 4; left > 0; left--) {
            hasUncleanPadding |= in.u1() != 0;
        }
        operands[count] = at + in.s4();
        int low = isTable ? in.s4() : 1;
        long size = (long)in.s4() - low + 1;
        require(size >= (isTable ? 1 : 0) && size <= in.remaining() / 4);
        int[] cases = new int[2 * (int)size];
        for (int i = 0; i < cases.length; i += 2) {
            cases[i] = isTable ? low + i / 2 : in.s4();
            cases[i + 1] = at + in.s4();
            require(i == 0 || cases[i - 2] < cases[i]);
        }
        extras[count] = switches == null ? 0 : switches.length;
        switches = switches == null ? new int[1][] : Arrays.copyOf(switches, switches.length + 1);
        switches[extras[count]] = cases;
        return LOOKUPSWITCH;
    }

    private int target(int index) {
        int number = numberAt(index);
        if (number < 0) {
            throw new VerifyError("Illegal target of jump or handler");
        }
        return number;
    }

    private void renumberTargets() {
        for (int number = 0; number < count; number++) {
            if (isJump(number)) {
                operands[number] = target(operands[number]);
            }
            int[] cases = cases(number);
            for (int i = 1; i < cases.length; i += 2) {
                cases[i] = target(cases[i]);
            }
        }
    }
}
