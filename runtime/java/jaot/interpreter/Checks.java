package jaot.interpreter;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.exceptions.Faults;
import jaot.objects.ClassRecords;

/** Makes what a failed check of the interpreter throws. Each first notes the instruction in the frame. */
final class Checks {
    private Checks() {}

    static Throwable nullPointer(TranslatedCode code, long frame, long pc) {
        Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
        return nullPointer(code, pc);
    }

    /** For a frame that knows its instruction already. */
    static Throwable nullPointer(TranslatedCode code, long pc) {
        NullPointerException thrown = new NullPointerException();
        NullPointerExceptionPatch.explain(thrown, code.nullMessageAt(pc));
        return thrown;
    }

    static Throwable badElement(TranslatedCode code, long frame, long pc, long array, int index) {
        if (array == 0) {
            return nullPointer(code, frame, pc);
        }
        Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
        return Faults.indexOutOfBounds(index, Raw.getInt(array + Layout.ARRAY_LENGTH));
    }

    static Throwable badStore(long frame, long pc, long value) {
        Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
        return new ArrayStoreException(Intrinsics.objectAt(value).getClass().getName());
    }

    static Throwable badCast(long frame, long pc, long object) {
        Raw.putLong(frame + Layout.FRAME_INSTRUCTION, pc);
        return Faults.classCast(Intrinsics.objectAt(object), ClassRecords.mirror(Raw.getLong(pc + Ops.CELL)));
    }
}
