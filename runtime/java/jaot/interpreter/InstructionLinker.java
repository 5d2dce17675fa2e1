package jaot.interpreter;

import static jaot.classfile.Opcodes.*;
import static jaot.interpreter.Ops.*;

import jaot.abi.Intrinsics;
import jaot.abi.Raw;
import jaot.annotation.RunsOften;
import jaot.bootstrap.CallSites;
import jaot.bootstrap.HandleCalls;
import jaot.classfile.ConstantPool;
import jaot.classfile.Descriptors;
import jaot.classfile.Instructions;
import jaot.link.Access;
import jaot.link.ImageLinks;
import jaot.link.LinkedClass;
import jaot.link.LinkedField;
import jaot.link.LinkedMethod;
import jaot.link.Resolver;
import jaot.link.Selection;
import jaot.link.Unloading;
import jaot.objects.ClassRecords;
import java.lang.reflect.Modifier;

/** Resolves the constant of a LINK instruction when that first runs, and rewrites the instruction. */
final class InstructionLinker {
    private final TranslatedCode code;
    private final long pc;
    private final LinkedClass user;
    private final Resolver resolver;
    /** The opcode and the operand in the class file. */
    private final int opcode;
    private final int index;

    /** What to run just this once, if {@link #link} leaves the instruction as it is. */
    int op;

    InstructionLinker(TranslatedCode code, long pc) {
        this.code = code;
        this.pc = pc;
        user = code.method.owner;
        resolver = user.resolver();
        int at = TranslatedCode.bytecodeIndexAt(pc);
        opcode = code.bytecode.byteAt(at);
        index = opcode == LDC || opcode == NEWARRAY ? code.bytecode.byteAt(at + 1)
                                                    : code.bytecode.u2At(at + 1);
    }

    /** A type test resolves its class only for an object. This does all that it does for null. */
    boolean passesNull(long a, long b) {
        boolean isNull =
                opcode == CHECKCAST ? Raw.getLong(a) == 0 : opcode == INSTANCEOF && Raw.getLong(b) == 0;
        if (isNull) {
            Raw.putLong(a, 0);
        }
        return isNull;
    }

    /**
     * Returns null once the instruction is rewritten. It must stay while this thread is initialising its
     * class, so that other threads wait. The result is then what would go in the cell.
     */
    Object link() {
        return switch (opcode) {
            case LDC, LDC_W, LDC2_W -> linkConstant();
            case GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD -> linkField();
            case INVOKEDYNAMIC -> rewrite(CALL_ROUTINE, CallSites.link(user, index));
            case NEW -> linkNew();
            case NEWARRAY ->
                rewrite(NEWARRAY, Descriptors.primitive(Instructions.elementKind(index)).arrayType());
            case ANEWARRAY -> rewrite(NEWARRAY, resolver.classAt(index).arrayType());
            case MULTIANEWARRAY -> rewrite(MULTIANEWARRAY, resolver.classAt(index));
            case CHECKCAST, INSTANCEOF -> {
                long record = ClassRecords.of(resolver.classAt(index));
                yield rewrite(opcode, ImageLinks.shorten(record), record, null);
            }
            default -> linkCall();
        };
    }

    private Object rewrite(int newOp, Object linked) {
        return rewrite(newOp, 0, Intrinsics.addressOf(linked), linked);
    }

    /** Of the threads that race, the first wins. A thread that sees the new operation sees the rest too. */
    private Object rewrite(int newOp, int number, long cell, Object held) {
        synchronized (code) {
            long word = Raw.getLong(pc);
            if ((word & 0xFF) == LINK) {
                code.hold(held);
                Raw.putInt(pc + NUMBER, number);
                Raw.putLong(pc + CELL, cell);
                Raw.putLongOrdered(pc, word - LINK + newOp);
            }
        }
        return null;
    }

    private Object runOnce(int onceOp, Object linked) {
        op = onceOp;
        return linked;
    }

    private Object linkConstant() {
        ConstantPool pool = user.file.pool;
        char kind = pool.tag(index) == ConstantPool.DYNAMIC ? Descriptors.kindOf(pool.memberDescriptor(index))
                                                            : 'L';
        return rewrite(LINKED_CONSTANT, 0, Values.unbox(kind, resolver.constantAt(index)), null);
    }

    private Object linkNew() {
        Class<?> type = resolver.classAt(index);
        if (Modifier.isAbstract(ClassPatch.of(type).getClassAccessFlagsRaw0()) || type.isInterface()) {
            throw new InstantiationError(type.getName());
        }
        return LinkedClass.of(type).initialize() ? rewrite(NEW, type) : runOnce(NEW, type);
    }

    private Object linkField() {
        LinkedField field = resolver.fieldAt(index);
        boolean isStore = opcode == PUTSTATIC || opcode == PUTFIELD;
        if (field.isStatic() != (opcode <= PUTSTATIC)) {
            throw new IncompatibleClassChangeError(
                    "Expected " + (field.isStatic() ? "non-static" : "static") + " field "
                    + user.file.pool.ownerName(index).replace('/', '.') + "." + field.name);
        }
        if (isStore) {
            Access.checkAssignment(code.method, field);
        }
        int otherOp = isStore ? PUT_OTHER : GET_OTHER;
        if (field.isStatic() && !field.prepare()) {
            return runOnce(otherOp, field);
        }
        int size = Descriptors.sizeOf(field.kind);
        if (opcode == GETSTATIC && field.isConstant()) {
            return rewrite(LINKED_CONSTANT, 0, field.read(field.owner.statics), null);
        }
        if (field.is(Modifier.VOLATILE) || field.isStatic() && size < Integer.BYTES) {
            return rewrite(otherOp, field);
        }
        if (field.isStatic()) {
            int staticOp = (isStore ? PUT_STATIC_INT : GET_STATIC_INT) + (size == Long.BYTES ? 1 : 0);
            return rewrite(staticOp, 0, Intrinsics.addressOf(field.owner.statics) + field.offset, null);
        }
        int instanceOp = switch (size) {
            case Byte.BYTES -> isStore ? PUT_BYTE : GET_BYTE;
            case Short.BYTES -> isStore ? PUT_SHORT : field.kind == 'C' ? GET_CHAR : GET_SHORT;
            case Integer.BYTES -> isStore ? PUT_INT : GET_INT;
            default -> isStore ? PUT_LONG : GET_LONG;
        };
        return rewrite(instanceOp, field.offset, 0, null);
    }

    private Object linkCall() {
        LinkedMethod method =
                opcode == INVOKESPECIAL ? resolver.specialMethodAt(index) : resolver.methodAt(index);
        if (method.isStatic() != (opcode == INVOKESTATIC)) {
            throw new IncompatibleClassChangeError(
                    (method.isStatic() ? "Expecting non-static method " : "Expected static method ")
                    + method.quoted());
        }
        if (method.isPolymorphic()) {
            return rewrite(
                    CALL_ROUTINE, HandleCalls.link(user, method, user.file.pool.memberDescriptor(index),
                                          () -> Checks.nullPointer(code, pc)));
        }
        if (opcode != INVOKESTATIC) {
            boolean selects = opcode != INVOKESPECIAL && method.isOverridable();
            return selects ? rewrite(CALL_VIRTUAL, new Selection(0, method, null))
                           : rewrite(CALL_ON_RECEIVER, method);
        }
        if (method.owner.type == Math.class && method.name.equals("sqrt")) {
            return rewrite(SQUARE_ROOT, null);
        }
        return method.owner.initialize() ? rewrite(CALL, method) : runOnce(CALL, method);
    }

    /**
     * For a receiver of another class than the call remembers. It remembers only the first, since threads
     * that kept rewriting it would fight over its cache line.
     */
    @RunsOften
    static LinkedMethod select(TranslatedCode caller, long pc, Selection remembered, long receiver) {
        LinkedClass linked = LinkedClass.of(Intrinsics.objectAt(receiver).getClass());
        Selection selection = linked.select(remembered.resolved);
        if (remembered.classRef == 0 && Unloading.outlives(linked.type, caller.method.owner.type)) {
            Raw.putLongOrdered(pc + CELL, Intrinsics.addressOf(selection));
        }
        return selection.target;
    }
}
