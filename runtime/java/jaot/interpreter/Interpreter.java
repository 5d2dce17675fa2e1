package jaot.interpreter;

import static jaot.classfile.Opcodes.*;
import static jaot.interpreter.Ops.*;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.CFunction;
import jaot.annotation.InterpreterLoop;
import jaot.annotation.RunsOften;
import jaot.link.LinkedMethod;
import jaot.link.Selection;
import jaot.objects.Allocation;
import jdk.internal.misc.Unsafe;
import jdk.internal.vm.annotation.DontInline;

/**
 * Runs the register code that Ops describes. Each call takes one native frame, so stack checks, exceptions
 * and the freezing of virtual threads work as for compiled code. Its slots are the locals, then an
 * abi::InterpretedFrame, then the operands. The arguments of a call become the first locals of the callee.
 */
public final class Interpreter {
    /** Turns the 2 bytes of a slot's number into its offset, once they are shifted to match. */
    private static final long SLOT_MASK = 0xFFFFL * Slots.SIZE;
    private static final long UNSIGNED = 0xFFFF_FFFFL;

    private Interpreter() {}

    /** As Routine.call. */
    @RunsOften
    public static long call(TranslatedCode code, long arguments) throws Throwable {
        if (arguments + code.frameSize <= Raw.getLong(Intrinsics.threadBlock() + Layout.THREAD_SLOTS_END)) {
            return execute(code, arguments);
        }
        long mark = Slots.top();
        long moved = Slots.push(code.frameSize / Slots.SIZE);
        try {
            for (long offset = 0; offset < code.argumentsSize; offset += Slots.SIZE) {
                Raw.putLong(moved + offset, Raw.getLong(arguments + offset));
            }
            return execute(code, moved);
        } finally {
            Slots.popTo(mark);
        }
    }

    /**
     * The frame must fit in the current chunk. A quick build inlines nothing, so the common instructions call
     * only intrinsics, and repeat themselves where a helper would read better.
     */
    @InterpreterLoop
    @DontInline
    @RunsOften
    private static long execute(TranslatedCode code, long locals) throws Throwable {
        long thread = Intrinsics.threadBlock();
        long outerTop = Raw.getLong(thread + Layout.THREAD_SLOTS_TOP);
        long frame = locals + code.localsSize;
        long pc = code.entry;
        Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_TOP, locals + code.frameSize);
        // What an earlier call left here would keep garbage alive.
        for (long local = locals + code.argumentsSize; local < frame; local += Slots.SIZE) {
            Raw.putLongOrdered(local, 0);
        }
        Raw.putLong(frame + Layout.FRAME_CALLER, Raw.getLong(thread + Layout.THREAD_INTERPRETED_FRAME));
        Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc - TranslatedCode.PREAMBLE_SIZE);
        Raw.putLong(frame + Layout.FRAME_METHOD, code.record);
        Raw.putLongOrdered(thread + Layout.THREAD_INTERPRETED_FRAME, frame);
        while (true) {
            try {
                // Each case skips all but the last word of its instruction.
                for (long word = Raw.getLongOrdered(pc);; word = Raw.getLongOrdered(pc)) {
                    long a = locals + (word >>> 13 & SLOT_MASK);
                    long b = locals + (word >>> 29 & SLOT_MASK);
                    long c = locals + (word >>> 45 & SLOT_MASK);
                    switch ((int)word & 0xFF) {
                    case MOVE -> Raw.putLong(a, Raw.getLong(b));
                    case SMALL_CONSTANT -> Raw.putLong(a, word >> 32);
                    case IADD -> Raw.putLong(a, Raw.getInt(b) + Raw.getInt(c));
                    case LADD -> Raw.putLong(a, Raw.getLong(b) + Raw.getLong(c));
                    case FADD -> Raw.putLong(a, Float.floatToRawIntBits(Raw.getFloat(b) + Raw.getFloat(c)));
                    case DADD -> Raw.putDouble(a, Raw.getDouble(b) + Raw.getDouble(c));
                    case ISUB -> Raw.putLong(a, Raw.getInt(b) - Raw.getInt(c));
                    case LSUB -> Raw.putLong(a, Raw.getLong(b) - Raw.getLong(c));
                    case FSUB -> Raw.putLong(a, Float.floatToRawIntBits(Raw.getFloat(b) - Raw.getFloat(c)));
                    case DSUB -> Raw.putDouble(a, Raw.getDouble(b) - Raw.getDouble(c));
                    case IMUL -> Raw.putLong(a, Raw.getInt(b) * Raw.getInt(c));
                    case LMUL -> Raw.putLong(a, Raw.getLong(b) * Raw.getLong(c));
                    case FMUL -> Raw.putLong(a, Float.floatToRawIntBits(Raw.getFloat(b) * Raw.getFloat(c)));
                    case DMUL -> Raw.putDouble(a, Raw.getDouble(b) * Raw.getDouble(c));
                    case FDIV -> Raw.putLong(a, Float.floatToRawIntBits(Raw.getFloat(b) / Raw.getFloat(c)));
                    case DDIV -> Raw.putDouble(a, Raw.getDouble(b) / Raw.getDouble(c));
                    case FREM -> Raw.putLong(a, Float.floatToRawIntBits(Raw.getFloat(b) % Raw.getFloat(c)));
                    case DREM -> Raw.putDouble(a, Raw.getDouble(b) % Raw.getDouble(c));
                    case INEG -> Raw.putLong(a, -Raw.getInt(b));
                    case LNEG -> Raw.putLong(a, -Raw.getLong(b));
                    case FNEG -> Raw.putLong(a, Float.floatToRawIntBits(-Raw.getFloat(b)));
                    case DNEG -> Raw.putDouble(a, -Raw.getDouble(b));
                    case ISHL -> Raw.putLong(a, Raw.getInt(b) << Raw.getInt(c));
                    case LSHL -> Raw.putLong(a, Raw.getLong(b) << Raw.getInt(c));
                    case ISHR -> Raw.putLong(a, Raw.getInt(b) >> Raw.getInt(c));
                    case LSHR -> Raw.putLong(a, Raw.getLong(b) >> Raw.getInt(c));
                    case IUSHR -> Raw.putLong(a, Raw.getInt(b) >>> Raw.getInt(c));
                    case LUSHR -> Raw.putLong(a, Raw.getLong(b) >>> Raw.getInt(c));
                    case IAND -> Raw.putLong(a, Raw.getInt(b) & Raw.getInt(c));
                    case LAND -> Raw.putLong(a, Raw.getLong(b) & Raw.getLong(c));
                    case IOR -> Raw.putLong(a, Raw.getInt(b) | Raw.getInt(c));
                    case LOR -> Raw.putLong(a, Raw.getLong(b) | Raw.getLong(c));
                    case IXOR -> Raw.putLong(a, Raw.getInt(b) ^ Raw.getInt(c));
                    case LXOR -> Raw.putLong(a, Raw.getLong(b) ^ Raw.getLong(c));
                    case IADD_CONSTANT -> Raw.putLong(a, Raw.getInt(b) + (int)(word >> 48));
                    case IMUL_CONSTANT -> Raw.putLong(a, Raw.getInt(b) * (int)(word >> 48));
                    case IAND_CONSTANT -> Raw.putLong(a, Raw.getInt(b) & (int)(word >> 48));
                    case ISHL_CONSTANT -> Raw.putLong(a, Raw.getInt(b) << (int)(word >> 48));
                    case ISHR_CONSTANT -> Raw.putLong(a, Raw.getInt(b) >> (int)(word >> 48));
                    case IUSHR_CONSTANT -> Raw.putLong(a, Raw.getInt(b) >>> (int)(word >> 48));
                    case LADD_CONSTANT -> Raw.putLong(a, Raw.getLong(b) + (int)(word >> 48));
                    case LSHL_CONSTANT -> Raw.putLong(a, Raw.getLong(b) << (int)(word >> 48));
                    case LSHR_CONSTANT -> Raw.putLong(a, Raw.getLong(b) >> (int)(word >> 48));
                    case LUSHR_CONSTANT -> Raw.putLong(a, Raw.getLong(b) >>> (int)(word >> 48));
                    case I2L -> Raw.putLong(a, Raw.getInt(b));
                    case I2F -> Raw.putLong(a, Float.floatToRawIntBits(Raw.getInt(b)));
                    case I2D -> Raw.putDouble(a, Raw.getInt(b));
                    case L2I -> Raw.putLong(a, (int)Raw.getLong(b));
                    case L2F -> Raw.putLong(a, Float.floatToRawIntBits(Raw.getLong(b)));
                    case L2D -> Raw.putDouble(a, Raw.getLong(b));
                    case F2I -> Raw.putLong(a, (int)Raw.getFloat(b));
                    case F2L -> Raw.putLong(a, (long)Raw.getFloat(b));
                    case F2D -> Raw.putDouble(a, Raw.getFloat(b));
                    case D2I -> Raw.putLong(a, (int)Raw.getDouble(b));
                    case D2L -> Raw.putLong(a, (long)Raw.getDouble(b));
                    case D2F -> Raw.putLong(a, Float.floatToRawIntBits((float)Raw.getDouble(b)));
                    case I2B -> Raw.putLong(a, (byte)Raw.getInt(b));
                    case I2C -> Raw.putLong(a, (char)Raw.getInt(b));
                    case I2S -> Raw.putLong(a, (short)Raw.getInt(b));
                    case LCMP ->
                        Raw.putLong(a, Raw.getLong(b) < Raw.getLong(c)   ? -1
                                       : Raw.getLong(b) > Raw.getLong(c) ? 1
                                                                         : 0);
                    case FCMPL ->
                        Raw.putLong(a, Raw.getFloat(b) > Raw.getFloat(c)    ? 1
                                       : Raw.getFloat(b) == Raw.getFloat(c) ? 0
                                                                            : -1);
                    case FCMPG ->
                        Raw.putLong(a, Raw.getFloat(b) < Raw.getFloat(c)    ? -1
                                       : Raw.getFloat(b) == Raw.getFloat(c) ? 0
                                                                            : 1);
                    case DCMPL ->
                        Raw.putLong(a, Raw.getDouble(b) > Raw.getDouble(c)    ? 1
                                       : Raw.getDouble(b) == Raw.getDouble(c) ? 0
                                                                              : -1);
                    case DCMPG ->
                        Raw.putLong(a, Raw.getDouble(b) < Raw.getDouble(c)    ? -1
                                       : Raw.getDouble(b) == Raw.getDouble(c) ? 0
                                                                              : 1);
                    case FENCE -> Unsafe.getUnsafe().storeStoreFence();
                    case CONSTANT -> {
                        Raw.putLong(a, Raw.getLong(pc + WORD));
                        pc += WORD;
                    }
                    case IDIV -> {
                        int divisor = Raw.getInt(c);
                        if (divisor == 0) {
                            Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
                        }
                        Raw.putLong(a, Raw.getInt(b) / divisor);
                        pc += WORD;
                    }
                    case LDIV -> {
                        long divisor = Raw.getLong(c);
                        if (divisor == 0) {
                            Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
                        }
                        Raw.putLong(a, Raw.getLong(b) / divisor);
                        pc += WORD;
                    }
                    case IREM -> {
                        int divisor = Raw.getInt(c);
                        if (divisor == 0) {
                            Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
                        }
                        Raw.putLong(a, Raw.getInt(b) % divisor);
                        pc += WORD;
                    }
                    case LREM -> {
                        long divisor = Raw.getLong(c);
                        if (divisor == 0) {
                            Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
                        }
                        Raw.putLong(a, Raw.getLong(b) % divisor);
                        pc += WORD;
                    }
                    case IFEQ -> {
                        if (Raw.getInt(a) == Raw.getInt(pc + COMPARED)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IFNE -> {
                        if (Raw.getInt(a) != Raw.getInt(pc + COMPARED)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IFLT -> {
                        if (Raw.getInt(a) < Raw.getInt(pc + COMPARED)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IFGE -> {
                        if (Raw.getInt(a) >= Raw.getInt(pc + COMPARED)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IFGT -> {
                        if (Raw.getInt(a) > Raw.getInt(pc + COMPARED)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IFLE -> {
                        if (Raw.getInt(a) <= Raw.getInt(pc + COMPARED)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_ICMPEQ -> {
                        if (Raw.getInt(a) == Raw.getInt(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_ICMPNE -> {
                        if (Raw.getInt(a) != Raw.getInt(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_ICMPLT -> {
                        if (Raw.getInt(a) < Raw.getInt(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_ICMPGE -> {
                        if (Raw.getInt(a) >= Raw.getInt(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_ICMPGT -> {
                        if (Raw.getInt(a) > Raw.getInt(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_ICMPLE -> {
                        if (Raw.getInt(a) <= Raw.getInt(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_LONG_EQ -> {
                        if (Raw.getLong(a) == Raw.getLong(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_LONG_NE -> {
                        if (Raw.getLong(a) != Raw.getLong(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_LONG_LT -> {
                        if (Raw.getLong(a) < Raw.getLong(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_LONG_GE -> {
                        if (Raw.getLong(a) >= Raw.getLong(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_LONG_GT -> {
                        if (Raw.getLong(a) > Raw.getLong(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IF_LONG_LE -> {
                        if (Raw.getLong(a) <= Raw.getLong(b)) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IFNULL -> {
                        if (Raw.getLong(a) == 0) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case IFNONNULL -> {
                        if (Raw.getLong(a) != 0) {
                            pc += Raw.getInt(pc + NUMBER);
                            continue;
                        }
                        pc += WORD;
                    }
                    case GOTO -> {
                        pc += Raw.getInt(pc + NUMBER);
                        continue;
                    }
                    case TABLESWITCH -> {
                        long index = Raw.getInt(a) - Raw.getInt(pc + CodeBuffer.LOWEST_KEY) & UNSIGNED;
                        pc += Raw.getInt(pc
                                         + (index < Raw.getInt(pc + CodeBuffer.CASE_COUNT)
                                                         ? CodeBuffer.CASES + index * Integer.BYTES
                                                         : NUMBER));
                        continue;
                    }
                    case LOOKUPSWITCH -> {
                        pc += CodeBuffer.lookUp(pc, Raw.getInt(a));
                        continue;
                    }
                    case IALOAD -> {
                        long array = Raw.getLong(b);
                        long index = Raw.getInt(c) & UNSIGNED;
                        if (array == 0 || index >= Raw.getInt(array + Layout.ARRAY_LENGTH)) {
                            throw Checks.badElement(code, frame, pc, array, (int)index);
                        }
                        Raw.putLong(a, Raw.getInt(array + Layout.ARRAY_ELEMENTS + index * Integer.BYTES));
                        pc += WORD;
                    }
                    case LALOAD -> {
                        long array = Raw.getLong(b);
                        long index = Raw.getInt(c) & UNSIGNED;
                        if (array == 0 || index >= Raw.getInt(array + Layout.ARRAY_LENGTH)) {
                            throw Checks.badElement(code, frame, pc, array, (int)index);
                        }
                        Raw.putLong(a, Raw.getLong(array + Layout.ARRAY_ELEMENTS + index * Long.BYTES));
                        pc += WORD;
                    }
                    case BALOAD -> {
                        long array = Raw.getLong(b);
                        long index = Raw.getInt(c) & UNSIGNED;
                        if (array == 0 || index >= Raw.getInt(array + Layout.ARRAY_LENGTH)) {
                            throw Checks.badElement(code, frame, pc, array, (int)index);
                        }
                        Raw.putLong(a, Raw.getByte(array + Layout.ARRAY_ELEMENTS + index));
                        pc += WORD;
                    }
                    case CALOAD -> {
                        long array = Raw.getLong(b);
                        long index = Raw.getInt(c) & UNSIGNED;
                        if (array == 0 || index >= Raw.getInt(array + Layout.ARRAY_LENGTH)) {
                            throw Checks.badElement(code, frame, pc, array, (int)index);
                        }
                        Raw.putLong(a, Raw.getChar(array + Layout.ARRAY_ELEMENTS + index * Character.BYTES));
                        pc += WORD;
                    }
                    case SALOAD -> {
                        long array = Raw.getLong(b);
                        long index = Raw.getInt(c) & UNSIGNED;
                        if (array == 0 || index >= Raw.getInt(array + Layout.ARRAY_LENGTH)) {
                            throw Checks.badElement(code, frame, pc, array, (int)index);
                        }
                        Raw.putLong(a, Raw.getShort(array + Layout.ARRAY_ELEMENTS + index * Short.BYTES));
                        pc += WORD;
                    }
                    case IASTORE -> {
                        long array = Raw.getLong(b);
                        long index = Raw.getInt(c) & UNSIGNED;
                        if (array == 0 || index >= Raw.getInt(array + Layout.ARRAY_LENGTH)) {
                            throw Checks.badElement(code, frame, pc, array, (int)index);
                        }
                        Raw.putInt(array + Layout.ARRAY_ELEMENTS + index * Integer.BYTES, Raw.getInt(a));
                        pc += WORD;
                    }
                    case LASTORE -> {
                        long array = Raw.getLong(b);
                        long index = Raw.getInt(c) & UNSIGNED;
                        if (array == 0 || index >= Raw.getInt(array + Layout.ARRAY_LENGTH)) {
                            throw Checks.badElement(code, frame, pc, array, (int)index);
                        }
                        Raw.putLong(array + Layout.ARRAY_ELEMENTS + index * Long.BYTES, Raw.getLong(a));
                        pc += WORD;
                    }
                    case CASTORE -> {
                        long array = Raw.getLong(b);
                        long index = Raw.getInt(c) & UNSIGNED;
                        if (array == 0 || index >= Raw.getInt(array + Layout.ARRAY_LENGTH)) {
                            throw Checks.badElement(code, frame, pc, array, (int)index);
                        }
                        Raw.putShort(array + Layout.ARRAY_ELEMENTS + index * Character.BYTES, Raw.getInt(a));
                        pc += WORD;
                    }
                    case BASTORE -> {
                        long array = Raw.getLong(b);
                        long index = Raw.getInt(c) & UNSIGNED;
                        if (array == 0 || index >= Raw.getInt(array + Layout.ARRAY_LENGTH)) {
                            throw Checks.badElement(code, frame, pc, array, (int)index);
                        }
                        Raw.putByte(array + Layout.ARRAY_ELEMENTS + index,
                                Raw.getInt(a) & (Intrinsics.objectAt(array) instanceof byte[] ? -1 : 1));
                        pc += WORD;
                    }
                    case AASTORE -> {
                        long array = Raw.getLong(b);
                        long index = Raw.getInt(c) & UNSIGNED;
                        if (array == 0 || index >= Raw.getInt(array + Layout.ARRAY_LENGTH)) {
                            throw Checks.badElement(code, frame, pc, array, (int)index);
                        }
                        long value = Raw.getLong(a);
                        if (value != 0 && !fitsArray(value, array)) {
                            throw Checks.badStore(frame, pc, value);
                        }
                        Raw.putReference(array + Layout.ARRAY_ELEMENTS + index * Long.BYTES, value);
                        pc += WORD;
                    }
                    case ARRAYLENGTH -> {
                        long object = Raw.getLong(b);
                        if (object == 0) {
                            throw Checks.nullPointer(code, frame, pc);
                        }
                        Raw.putLong(a, Raw.getInt(object + Layout.ARRAY_LENGTH));
                        pc += WORD;
                    }
                    case GET_BYTE -> {
                        long object = Raw.getLong(b);
                        if (object == 0) {
                            throw Checks.nullPointer(code, frame, pc);
                        }
                        Raw.putLong(a, Raw.getByte(object + Raw.getInt(pc + NUMBER)));
                        pc += 2 * WORD;
                    }
                    case GET_CHAR -> {
                        long object = Raw.getLong(b);
                        if (object == 0) {
                            throw Checks.nullPointer(code, frame, pc);
                        }
                        Raw.putLong(a, Raw.getChar(object + Raw.getInt(pc + NUMBER)));
                        pc += 2 * WORD;
                    }
                    case GET_SHORT -> {
                        long object = Raw.getLong(b);
                        if (object == 0) {
                            throw Checks.nullPointer(code, frame, pc);
                        }
                        Raw.putLong(a, Raw.getShort(object + Raw.getInt(pc + NUMBER)));
                        pc += 2 * WORD;
                    }
                    case GET_INT -> {
                        long object = Raw.getLong(b);
                        if (object == 0) {
                            throw Checks.nullPointer(code, frame, pc);
                        }
                        Raw.putLong(a, Raw.getInt(object + Raw.getInt(pc + NUMBER)));
                        pc += 2 * WORD;
                    }
                    case GET_LONG -> {
                        long object = Raw.getLong(b);
                        if (object == 0) {
                            throw Checks.nullPointer(code, frame, pc);
                        }
                        Raw.putLong(a, Raw.getLong(object + Raw.getInt(pc + NUMBER)));
                        pc += 2 * WORD;
                    }
                    case PUT_BYTE -> {
                        long object = Raw.getLong(b);
                        if (object == 0) {
                            throw Checks.nullPointer(code, frame, pc);
                        }
                        Raw.putByte(object + Raw.getInt(pc + NUMBER), Raw.getInt(a));
                        pc += 2 * WORD;
                    }
                    case PUT_SHORT -> {
                        long object = Raw.getLong(b);
                        if (object == 0) {
                            throw Checks.nullPointer(code, frame, pc);
                        }
                        Raw.putShort(object + Raw.getInt(pc + NUMBER), Raw.getInt(a));
                        pc += 2 * WORD;
                    }
                    case PUT_INT -> {
                        long object = Raw.getLong(b);
                        if (object == 0) {
                            throw Checks.nullPointer(code, frame, pc);
                        }
                        Raw.putInt(object + Raw.getInt(pc + NUMBER), Raw.getInt(a));
                        pc += 2 * WORD;
                    }
                    case PUT_LONG -> {
                        long object = Raw.getLong(b);
                        if (object == 0) {
                            throw Checks.nullPointer(code, frame, pc);
                        }
                        Raw.putReference(object + Raw.getInt(pc + NUMBER), Raw.getLong(a));
                        pc += 2 * WORD;
                    }
                    case LINKED_CONSTANT -> {
                        Raw.putLong(a, Raw.getLong(pc + CELL));
                        pc += 2 * WORD;
                    }
                    case GET_STATIC_INT -> {
                        Raw.putLong(a, Raw.getInt(Raw.getLong(pc + CELL)));
                        pc += 2 * WORD;
                    }
                    case GET_STATIC_LONG -> {
                        Raw.putLong(a, Raw.getLong(Raw.getLong(pc + CELL)));
                        pc += 2 * WORD;
                    }
                    case PUT_STATIC_INT -> {
                        Raw.putInt(Raw.getLong(pc + CELL), Raw.getInt(a));
                        pc += 2 * WORD;
                    }
                    case PUT_STATIC_LONG -> {
                        Raw.putReference(Raw.getLong(pc + CELL), Raw.getLong(a));
                        pc += 2 * WORD;
                    }
                    case SQUARE_ROOT -> {
                        Raw.putDouble(a, Math.sqrt(Raw.getDouble(b)));
                        pc += 2 * WORD;
                    }
                    case CHECKCAST -> {
                        long object = Raw.getLong(a);
                        if (object != 0 && Raw.getInt(object) != Raw.getInt(pc + NUMBER)
                                && !isInstance(object, Raw.getLong(pc + CELL))) {
                            throw Checks.badCast(frame, pc, object);
                        }
                        pc += 2 * WORD;
                    }
                    case INSTANCEOF -> {
                        long object = Raw.getLong(b);
                        Raw.putLong(a, object != 0
                                                       && (Raw.getInt(object) == Raw.getInt(pc + NUMBER)
                                                               || isInstance(object, Raw.getLong(pc + CELL)))
                                               ? 1
                                               : 0);
                        pc += 2 * WORD;
                    }
                    case NEW -> {
                        Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
                        Raw.putLong(a, Intrinsics.addressOf(Allocation.newInstance(
                                               (Class<?>)Intrinsics.objectAt(Raw.getLong(pc + CELL)))));
                        pc += 2 * WORD;
                    }
                    case CALL, CALL_ON_RECEIVER, CALL_VIRTUAL -> {
                        Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
                        Object linked = Intrinsics.objectAt(Raw.getLong(pc + CELL));
                        long receiver = Raw.getLong(b);
                        if (((int)word & 0xFF) != CALL && receiver == 0) {
                            throw Checks.nullPointer(code, frame, pc);
                        }
                        LinkedMethod callee =
                                linked instanceof Selection known
                                        ? known.classRef == Raw.getInt(receiver)
                                                  ? known.target
                                                  : InstructionLinker.select(code, pc, known, receiver)
                                        : (LinkedMethod)linked;
                        TranslatedCode translated = callee.translated;
                        long result;
                        if (translated != null
                                && b + translated.frameSize
                                           <= Raw.getLong(thread + Layout.THREAD_SLOTS_END)) {
                            result = execute(translated, b);
                        } else {
                            // The slots above the arguments are dead.
                            Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_TOP, b + (c - locals));
                            result = callee.narrowCode != 0 ? Raw.callNarrow(callee.narrowCode, b)
                                                            : callee.call(b);
                            Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_TOP, locals + code.frameSize);
                        }
                        Raw.putLong(a, result);
                        pc += 2 * WORD;
                    }
                    case CALL_ROUTINE -> {
                        Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
                        Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_TOP, b + (c - locals));
                        long result = ((Routine)Intrinsics.objectAt(Raw.getLong(pc + CELL))).call(b);
                        Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_TOP, locals + code.frameSize);
                        Raw.putLong(a, result);
                        pc += 2 * WORD;
                    }
                    case IRETURN -> {
                        long result = Raw.getLong(a);
                        Raw.putLongOrdered(thread + Layout.THREAD_INTERPRETED_FRAME,
                                Raw.getLong(frame + Layout.FRAME_CALLER));
                        Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_TOP, outerTop);
                        return result;
                    }
                    case ATHROW, MONITORENTER, MONITOREXIT -> {
                        Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
                        Object object = Intrinsics.objectAt(Raw.getLong(a));
                        if (object == null) {
                            throw Checks.nullPointer(code, frame, pc);
                        } else if (((int)word & 0xFF) == MONITORENTER) {
                            MonitorMarks.enter(object, b, frame);
                        } else if (((int)word & 0xFF) == MONITOREXIT) {
                            MonitorMarks.exit(object, b, frame);
                        } else {
                            throw (Throwable)object;
                        }
                        pc += WORD;
                    }
                    default -> {
                        Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
                        pc = RareInstructions.execute(code, locals, frame, pc, word);
                        continue;
                    }
                    }
                    pc += WORD;
                }
            } catch (Throwable thrown) {
                pc = code.findHandler(Raw.getLong(frame + Layout.FRAME_INSTRUCTION), thrown);
                if (pc == 0) {
                    Raw.putLongOrdered(thread + Layout.THREAD_INTERPRETED_FRAME,
                            Raw.getLong(frame + Layout.FRAME_CALLER));
                    Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_TOP, outerTop);
                    throw thrown;
                }
                Raw.putLongOrdered(thread + Layout.THREAD_SLOTS_TOP, locals + code.frameSize);
                Raw.putLong(frame + Layout.FRAME_SIZE, Intrinsics.addressOf(thrown));
            }
        }
    }

    @CFunction("jaot_is_instance") private static native boolean isInstance(long object, long record);

    @CFunction("jaot_fits_array") private static native boolean fitsArray(long object, long array);
}
