package jaot.foreign;

import jaot.abi.Intrinsics;
import jaot.annotation.CFunction;
import jaot.annotation.NoStackCheck;
import jaot.boot.Target;
import jaot.invoke.Code;
import jaot.threads.VirtualThreads;
import java.lang.foreign.Arena;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.Handles;
import java.lang.invoke.MethodHandle;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.foreign.MemorySessionImpl;
import jdk.internal.foreign.Utils;
import jdk.internal.foreign.abi.SharedUtils;
import jdk.internal.misc.Unsafe;

/** A C function that calls a method handle. It lives until its arena is closed. */
final class Upcall extends MemorySessionImpl.ResourceList.ResourceCleanup {
    private static final Unsafe MEMORY = Unsafe.getUnsafe();
    private static final long[] ENTRY = EntryPoints.of(Upcall.class, "enter");

    /** The collector does not see the closures that point to these. */
    private static final ConcurrentHashMap<Upcall, Upcall> LIVE = new ConcurrentHashMap<>();

    private final CallShape shape;
    private final Code target;
    private final long closure;

    private Upcall(CallShape shape, MethodHandle target) {
        this.shape = shape;
        this.target = Handles.codeOf(target);
        closure = newClosure(shape.signature, ENTRY[0], this);
        if (closure == 0) {
            throw new OutOfMemoryError("Failed to allocate upcall stub");
        }
    }

    static MemorySegment newStub(CallShape shape, MethodHandle target, Arena arena) {
        MemorySessionImpl session = MemorySessionImpl.toMemorySession(arena);
        ForeignThreads.accept();
        Upcall upcall = new Upcall(shape, target);
        LIVE.put(upcall, upcall);
        session.addOrCleanupIfFail(upcall);
        return Utils.longToAddress(upcall.closure, 0, 1, session);
    }

    @Override
    public void cleanup() {
        free(closure);
        LIVE.remove(this);
    }

    /** An exception can't cross C, so it ends the process, as on the JVM. */
    @NoStackCheck
    private static long enter(long upcall, long words, long result) {
        VirtualThreads.pin();
        try {
            ((Upcall)Intrinsics.objectAt(upcall)).run(words, result);
        } catch (Throwable thrown) {
            try {
                SharedUtils.handleUncaughtException(thrown);
            } catch (Throwable noRoom) {
                exitAtOnce(1);
            }
        }
        VirtualThreads.unpin();
        return 0;
    }

    private void run(long words, long result) throws Throwable {
        // Made only if a structure is passed by value, to hold it during the call.
        Arena arena = null;
        Object[] arguments = new Object[shape.parameters.length];
        for (int i = 0; i < arguments.length; i++) {
            MemoryLayout layout = shape.parameters[i];
            CallShape.Place place = shape.places[i];
            int[] places = place.words();
            if (layout instanceof GroupLayout) {
                arena = arena != null ? arena : Arena.ofConfined();
                MemorySegment group = arena.allocate(layout);
                if (place.isIndirect()) {
                    group.copyFrom(Utils.longToAddress(wordAt(words, places[0]), layout.byteSize(), 1));
                }
                for (int part = 0; !place.isIndirect() && part < places.length; part++) {
                    Words.write(group, layout, part, place.partSize(), wordAt(words, places[part]));
                }
                arguments[i] = group;
            } else {
                arguments[i] = Words.toValue(wordAt(words, places[0]), layout);
            }
        }
        giveBack(target.call(arguments), words, result);
        if (arena != null) {
            arena.close();
        }
    }

    private void giveBack(Object value, long words, long result) {
        MemoryLayout layout = shape.result;
        Parts parts = shape.resultParts;
        if (parts == null) {
            long address = Target.IS_AARCH64 ? result : wordAt(words, 0);
            MemorySegment place = Utils.longToAddress(address, layout.byteSize(), 1);
            MemorySegment.copy((MemorySegment)value, 0, place, 0, layout.byteSize());
            if (!Target.IS_AARCH64) {
                MEMORY.putLong(result, address);
            }
        } else if (layout instanceof GroupLayout) {
            for (int i = 0; i < parts.count(); i++) {
                MEMORY.putLong(result + (long)i * Long.BYTES,
                        Words.read((MemorySegment)value, layout, i, parts.size()));
            }
        } else if (layout != null) {
            MEMORY.putLong(result, Words.fromValue(value));
        }
    }

    private static long wordAt(long words, int index) {
        return MEMORY.getLong(words + (long)index * Long.BYTES);
    }

    @CFunction("jaot_new_closure")
    private static native long newClosure(long signature, long entry, Upcall upcall);

    @CFunction("jaot_free_closure") private static native void free(long closure);

    @CFunction("_exit") private static native void exitAtOnce(int status);
}
