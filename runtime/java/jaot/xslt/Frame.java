package jaot.xslt;

import static com.sun.org.apache.bcel.internal.Const.*;

import java.lang.reflect.Array;

/**
 * One call of an interpreted method: its local variables, then its operand stack. It knows the instructions
 * that XSLTC emits (JVMS 6.5), and trusts the code as verified.
 */
final class Frame extends Slots {
    private final SheetClass owner;
    private final byte[] code;
    private int next;
    /** The first free slot. */
    int top;

    Frame(SheetMethod method) {
        super(method.maxLocals + method.maxStack);
        owner = method.owner;
        code = method.code;
        top = method.maxLocals;
    }

    /** Leaves the result on the stack. Calls are made here, so that a deep recursion takes little stack. */
    void run() throws Throwable {
        for (Callee callee = runToCall(); callee != null; callee = runToCall()) {
            callee.callFrom(this);
        }
    }

    void replace(Uninitialized object) {
        for (int slot = 0; slot < top; slot++) {
            if (references[slot] == object) {
                references[slot] = object.initialized;
            }
        }
    }

    /** Returns null when the method does. */
    private Callee runToCall() throws Throwable {
        while (true) {
            int start = next;
            int opcode = readByte();
            switch (opcode) {
            case NOP -> {
            }
            case ACONST_NULL -> push(null);
            case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
                pushInt(opcode - ICONST_0);
            case DCONST_0, DCONST_1 -> pushDouble(opcode - DCONST_0);
            case BIPUSH -> pushInt((byte)readByte());
            case SIPUSH -> pushInt((short)readIndex());
            case LDC -> owner.pool.load(readByte(), this, top++);
            case LDC_W -> owner.pool.load(readIndex(), this, top++);
            case LDC2_W -> {
                owner.pool.load(readIndex(), this, top);
                top += 2;
            }

            case ILOAD, LLOAD, FLOAD, DLOAD, ALOAD, ISTORE, LSTORE, FSTORE, DSTORE, ASTORE ->
                moveLocal(opcode, readByte());
            case WIDE -> moveLocal(readByte(), readIndex());
            case ILOAD_0, ILOAD_1, ILOAD_2, ILOAD_3, LLOAD_0, LLOAD_1, LLOAD_2, LLOAD_3, FLOAD_0, FLOAD_1,
                    FLOAD_2, FLOAD_3, DLOAD_0, DLOAD_1, DLOAD_2, DLOAD_3, ALOAD_0, ALOAD_1, ALOAD_2,
                    ALOAD_3 ->
                moveLocal(ILOAD + (opcode - ILOAD_0) / 4, (opcode - ILOAD_0) % 4);
            case ISTORE_0, ISTORE_1, ISTORE_2, ISTORE_3, LSTORE_0, LSTORE_1, LSTORE_2, LSTORE_3, FSTORE_0,
                    FSTORE_1, FSTORE_2, FSTORE_3, DSTORE_0, DSTORE_1, DSTORE_2, DSTORE_3, ASTORE_0, ASTORE_1,
                    ASTORE_2, ASTORE_3 ->
                moveLocal(ISTORE + (opcode - ISTORE_0) / 4, (opcode - ISTORE_0) % 4);

            case POP -> top--;
            case POP2 -> top -= 2;
            case DUP -> copy(top, this, top++ - 1);
            case DUP_X1, DUP_X2 -> duplicate(1, opcode - DUP);
            case DUP2, DUP2_X1, DUP2_X2 -> duplicate(2, opcode - DUP2);
            case SWAP -> swap();

            case IADD, ISUB, IMUL, IDIV, IREM, IXOR -> pushInt(calculate(opcode, popInt(), popInt()));
            case DADD, DSUB, DMUL, DDIV, DREM -> pushDouble(calculate(opcode, popDouble(), popDouble()));
            case INEG -> pushInt(-popInt());
            case DNEG -> pushDouble(-popDouble());
            case DCMPL, DCMPG -> pushInt(compare(popDouble(), popDouble(), opcode == DCMPG ? 1 : -1));
            case I2B -> pushInt((byte)popInt());
            case I2C -> pushInt((char)popInt());
            case I2S -> pushInt((short)popInt());
            case I2L -> pushLong(popInt());
            case I2F -> pushInt(Float.floatToRawIntBits(popInt()));
            case I2D -> pushDouble(popInt());
            case L2I -> pushInt((int)popLong());
            case L2D -> pushDouble(popLong());
            case F2D -> pushDouble(Float.intBitsToFloat(popInt()));
            case D2I -> pushInt((int)popDouble());
            case D2L -> pushLong((long)popDouble());
            case D2F -> pushInt(Float.floatToRawIntBits((float)popDouble()));

            case IFEQ, IFNE, IFLT, IFGE, IFGT, IFLE -> branch(start, holds(opcode, 0, popInt()));
            case IF_ICMPEQ, IF_ICMPNE, IF_ICMPLT, IF_ICMPGE, IF_ICMPGT, IF_ICMPLE ->
                branch(start, holds(opcode - IF_ICMPEQ + IFEQ, popInt(), popInt()));
            case IFNULL -> branch(start, pop() == null);
            case IFNONNULL -> branch(start, pop() != null);
            case GOTO -> branch(start, true);
            case GOTO_W -> next = start + intAt(next);
            case TABLESWITCH -> next = start + offsetInTable(start + 4 & ~3, popInt());
            case LOOKUPSWITCH -> next = start + offsetInPairs(start + 4 & ~3, popInt());
            case IRETURN, LRETURN, FRETURN, DRETURN, ARETURN, RETURN -> {
                return null;
            }
            case ATHROW -> throw (Throwable)pop();

            case GETSTATIC, GETFIELD -> Linker.field(owner, readIndex(), opcode == GETSTATIC).get(this);
            case PUTSTATIC, PUTFIELD -> Linker.field(owner, readIndex(), opcode == PUTSTATIC).put(this);
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE -> {
                int index = readIndex();
                next += opcode == INVOKEINTERFACE ? 2 : 0;
                return Linker.callee(owner, index, opcode == INVOKESPECIAL);
            }
            case NEW ->
                push(new Uninitialized(
                        Linker.type(owner, readIndex()) instanceof SheetClass type ? type : null));
            case CHECKCAST -> checkCast(Linker.type(owner, readIndex()), references[top - 1]);
            case NEWARRAY -> {
                if (readByte() != T_INT) {
                    throw unknown(opcode);
                }
                push(new int[popInt()]);
            }
            case ANEWARRAY -> push(Array.newInstance((Class<?>)Linker.type(owner, readIndex()), popInt()));
            case IASTORE -> {
                top -= 3;
                ((int[])references[top])[(int)numbers[top + 1]] = (int)numbers[top + 2];
            }
            case AASTORE -> {
                top -= 3;
                ((Object[])references[top])[(int)numbers[top + 1]] = references[top + 2];
            }
            default -> throw unknown(opcode);
            }
        }
    }

    private LinkageError unknown(int opcode) {
        return new LinkageError("jaot cannot interpret opcode " + opcode + " in " + owner.name);
    }

    private void moveLocal(int opcode, int local) {
        switch (opcode) {
        case ALOAD -> push(references[local]);
        case ILOAD, FLOAD -> numbers[top++] = numbers[local];
        case LLOAD, DLOAD -> pushLong(numbers[local]);
        case ASTORE -> references[local] = pop();
        case ISTORE, FSTORE -> numbers[local] = popInt();
        case LSTORE, DSTORE -> numbers[local] = popLong();
        default -> throw unknown(opcode);
        }
    }

    /** Copies the top `count` slots to below the `skipped` ones under them. */
    private void duplicate(int count, int skipped) {
        int bottom = top - count - skipped;
        for (int slot = top - 1; slot >= bottom; slot--) {
            copy(slot + count, this, slot);
        }
        for (int i = 0; i < count; i++) {
            copy(bottom + i, this, top + i);
        }
        top += count;
    }

    private void swap() {
        Object reference = references[top - 1];
        long number = numbers[top - 1];
        copy(top - 1, this, top - 2);
        references[top - 2] = reference;
        numbers[top - 2] = number;
    }

    // These take the right operand first, as it comes off the stack.

    private static int calculate(int opcode, int right, int left) {
        return switch (opcode) {
            case IADD -> left + right;
            case ISUB -> left - right;
            case IMUL -> left *right;
            case IDIV -> left / right;
            case IREM -> left % right;
            default -> left ^ right;
        };
    }

    private static double calculate(int opcode, double right, double left) {
        return switch (opcode) {
            case DADD -> left + right;
            case DSUB -> left - right;
            case DMUL -> left *right;
            case DDIV -> left / right;
            default -> left % right;
        };
    }

    private static int compare(double right, double left, int unordered) {
        return left < right ? -1 : left > right ? 1 : left == right ? 0 : unordered;
    }

    private static boolean holds(int condition, int right, int left) {
        return switch (condition) {
            case IFEQ -> left == right;
            case IFNE -> left != right;
            case IFLT -> left < right;
            case IFGE -> left >= right;
            case IFGT -> left > right;
            default -> left <= right;
        };
    }

    private void branch(int start, boolean isTaken) {
        int offset = (short)readIndex();
        if (isTaken) {
            next = start + offset;
        }
    }

    private int offsetInTable(int table, int key) {
        int low = intAt(table + 4);
        return intAt(key < low || key > intAt(table + 8) ? table : table + 12 + 4 * (key - low));
    }

    private int offsetInPairs(int table, int key) {
        for (int pair = table + 8, left = intAt(table + 4); left > 0; pair += 8, left--) {
            if (intAt(pair) == key) {
                return intAt(pair + 4);
            }
        }
        return intAt(table);
    }

    private static void checkCast(Object type, Object value) {
        if (type instanceof Class<?> compiled) {
            compiled.cast(value);
        } else if (value != null && ((Shell)value).instance().type != type) {
            throw new ClassCastException(((SheetClass)type).name);
        }
    }

    private int readByte() {
        return code[next++] & 0xff;
    }

    private int readIndex() {
        return readByte() << 8 | readByte();
    }

    private int intAt(int at) {
        return code[at] << 24 | (code[at + 1] & 0xff) << 16 | (code[at + 2] & 0xff) << 8
                | code[at + 3] & 0xff;
    }

    private void push(Object value) {
        references[top++] = value;
    }

    private void pushInt(int value) {
        numbers[top++] = value;
    }

    private void pushLong(long value) {
        numbers[top] = value;
        top += 2;
    }

    private void pushDouble(double value) {
        pushLong(Double.doubleToRawLongBits(value));
    }

    Object pop() {
        return references[--top];
    }

    private int popInt() {
        return (int)numbers[--top];
    }

    private long popLong() {
        top -= 2;
        return numbers[top];
    }

    private double popDouble() {
        return Double.longBitsToDouble(popLong());
    }
}
