package jaot.interpreter;

import static jaot.classfile.Opcodes.*;
import static jaot.interpreter.Ops.*;

import jaot.abi.Intrinsics;
import jaot.abi.Raw;
import jaot.annotation.RunsOften;
import jaot.link.LinkedField;
import jaot.link.LinkedMethod;
import jaot.link.Linking;
import jaot.objects.Allocation;
import java.lang.ref.FinalizerPatch;

/** The instructions that are not worth a place in the interpreter's loop. */
final class RareInstructions {
    private RareInstructions() {}

    static long slot(long locals, long word, int position) {
        return locals + (word >>> Short.SIZE * position & 0xFFFF) * Slots.SIZE;
    }

    /** Returns the address of the instruction to go on with. The frame already names this one. */
    @RunsOften
    static long execute(TranslatedCode code, long locals, long frame, long pc, long word) throws Throwable {
        long a = slot(locals, word, 1);
        long b = slot(locals, word, 2);
        int op = (int)word & 0xFF;
        if (op == TRACK) {
            FinalizerPatch.track(Intrinsics.objectAt(Raw.getLong(a)));
            return pc + 2 * WORD;
        }
        Object linked;
        if (op == LINK) {
            boolean wasLinking = Linking.set(true);
            try {
                InstructionLinker linker = new InstructionLinker(code, pc);
                if (linker.passesNull(a, b)) {
                    return pc + 3 * WORD;
                }
                linked = linker.link();
                if (linked == null) {
                    return pc;
                }
                op = linker.op;
            } finally {
                Linking.set(wasLinking);
            }
        } else {
            linked = Intrinsics.objectAt(Raw.getLong(pc + CELL));
        }
        switch (op) {
        case GET_OTHER, PUT_OTHER -> {
            LinkedField field = (LinkedField)linked;
            Object holder = field.isStatic() ? field.owner.statics : Intrinsics.objectAt(Raw.getLong(b));
            if (holder == null) {
                throw Checks.nullPointer(code, frame, pc);
            } else if (op == GET_OTHER) {
                Raw.putLong(a, field.read(holder));
            } else {
                field.write(holder, Raw.getLong(a));
            }
        }
        case NEWARRAY ->
            Raw.putLong(a, Intrinsics.addressOf(Allocation.newArray((Class<?>)linked, Raw.getInt(b))));
        case MULTIANEWARRAY -> {
            int[] lengths = new int[(int)(word >>> 3 * Short.SIZE)];
            for (int i = 0; i < lengths.length; i++) {
                lengths[i] = (int)Values.argument(b, i);
            }
            Raw.putLong(a, Intrinsics.addressOf(Allocation.newMultiArray((Class<?>)linked, lengths)));
        }
        // These two come here only while their class is being initialised.
        case NEW -> Raw.putLong(a, Intrinsics.addressOf(Allocation.newInstance((Class<?>)linked)));
        default -> Raw.putLong(a, ((LinkedMethod)linked).call(b));
        }
        return pc + 3 * WORD;
    }
}
