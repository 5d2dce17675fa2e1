package jaot.interpreter;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.NoStackCheck;
import jaot.annotation.RunsOften;
import jaot.classfile.CodeAttribute;
import jaot.exceptions.StackTraces;
import jaot.link.Arena;
import jaot.link.LinkedMethod;
import jaot.objects.ClassRecords;
import java.util.ArrayList;
import java.util.HashMap;

/** The register code of one method, and the shape of its frame. Sizes are in bytes. */
public final class TranslatedCode {
    /** Before the entry lies an instruction that never runs. It gives a new frame its site. */
    static final int PREAMBLE_SIZE = 2 * Ops.WORD;

    /** The offsets count from the start of the words. A record of zero catches everything. */
    record Handler(int start, int end, int target, long record) {}

    final LinkedMethod method;
    final CodeAttribute bytecode;
    /** Objects never move, so the addresses in it stay good. */
    private final long[] words;
    final long entry;
    final int argumentsSize;
    final int localsSize;
    final int frameSize;
    /** The address of the abi::MethodRecord. */
    final long record;
    private final Handler[] handlers;

    /** What the cells refer to, since the collector does not look among the words. */
    private final ArrayList<Object> held = new ArrayList<>(0);
    private HashMap<Integer, String> nullMessages;

    TranslatedCode(LinkedMethod method, CodeAttribute bytecode, long[] words, int localCount, int slotCount,
            Handler[] handlers) {
        this.method = method;
        this.bytecode = bytecode;
        this.words = words;
        this.handlers = handlers;
        entry = Intrinsics.addressOf(words) + Layout.ARRAY_ELEMENTS + PREAMBLE_SIZE;
        argumentsSize = (method.kinds().length() - 1) * Slots.SIZE;
        localsSize = localCount * Slots.SIZE;
        frameSize = slotCount * Slots.SIZE;
        this.record = newRecord(method);
    }

    /** It has no descriptor, which Java takes from the method. */
    private static long newRecord(LinkedMethod method) {
        int flags = Layout.METHOD_IS_INTERPRETED | Layout.METHOD_IS_LINKABLE;
        if (method.owner.type.isHidden()) {
            flags |= Layout.METHOD_IS_HIDDEN | Layout.METHOD_IS_OF_HIDDEN_CLASS;
        } else if (method.owner.isTrusted
                   && method.attributes().hasAnnotation("Ljdk/internal/vm/annotation/Hidden;")) {
            flags |= Layout.METHOD_IS_HIDDEN;
        }
        long owner = ClassRecords.of(method.owner.type);
        long record = Arena.allocate(owner, Layout.METHOD_RECORD_SIZE);
        putRelative(record + Layout.METHOD_OWNER, owner);
        putRelative(record + Layout.METHOD_NAME, Arena.allocateText(owner, method.name));
        Raw.putByte(record + Layout.METHOD_FLAGS, flags);
        Raw.putShort(record + Layout.METHOD_INDEX, method.index);
        return record;
    }

    private static void putRelative(long at, long address) {
        Raw.putInt(at, (int)(address - at));
    }

    /** The caller has the lock. */
    void hold(Object object) {
        if (object != null) {
            held.add(object);
        }
    }

    /** For an instruction that has a site. See abi::siteInInstruction. */
    static int bytecodeIndexAt(long pc) {
        int site = (int)(Raw.getLongOrdered(pc + Ops.WORD) >> Integer.SIZE);
        return site % 2 != 0 ? site / 2 : StackTraces.bytecodeIndex(site);
    }

    /** Zero if there is none. It must not fail, or a `finally` would be skipped when the stack is full. */
    @RunsOften
    @NoStackCheck
    long findHandler(long pc, Throwable thrown) {
        long start = Intrinsics.addressOf(words) + Layout.ARRAY_ELEMENTS;
        long thrownRecord = ((ClassPatch)(Object)thrown.getClass()).record;
        for (Handler handler : handlers) {
            if (pc >= start + handler.start && pc < start + handler.end
                    && (handler.record == 0 || ClassRecords.isSubtype(thrownRecord, handler.record))) {
                return start + handler.target;
            }
        }
        return 0;
    }

    synchronized String nullMessageAt(long pc) {
        if (nullMessages == null) {
            nullMessages = new HashMap<>();
        }
        int index = bytecodeIndexAt(pc);
        String message = nullMessages.get(index);
        if (message == null && !method.owner.type.isHidden()) {
            message = new NullMessages(method, bytecode).at(index);
            nullMessages.put(index, message);
        }
        return message;
    }
}
