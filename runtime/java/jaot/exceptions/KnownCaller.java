package jaot.exceptions;

import jaot.annotation.CFunction;
import jaot.annotation.RunsRarely;

/**
 * Spares a caller-sensitive method the walk of the stack. If compiled code has called it, two return
 * addresses decide which frame that is, so the answer is remembered for that pair, its <em>place</em>.
 */
public final class KnownCaller {
    private static final int SLOT_BITS = 6;
    private static final KnownCaller[] RECENT = new KnownCaller[1 << SLOT_BITS];

    private final long place;
    /** The second frame that the place shows, or 0 if it takes more of the stack to tell. */
    public final int frame;
    /** Null if there is no frame, or if it is one of reflection. */
    public final Class<?> type;

    private KnownCaller(long place) {
        this.place = place;
        frame = secondFrame(place);
        type = frame == 0 || StackTraces.callsForAnother(frame) ? null : StackTraces.declaringClass(frame);
    }

    public static KnownCaller at(long place) {
        KnownCaller known = RECENT[slotOf(place)];
        return known != null && known.place == place ? known : remember(place);
    }

    @RunsRarely
    private static KnownCaller remember(long place) {
        return RECENT[slotOf(place)] = new KnownCaller(place);
    }

    private static int slotOf(long place) {
        return (int)(place * 0x9E3779B97F4A7C15L >>> (Long.SIZE - SLOT_BITS));
    }

    /** Where the calling method returns to, and where that returns to. The method must not be inlined. */
    @CFunction("jaot_trace_place") public static native long place();

    @CFunction("jaot_place_second_frame") private static native int secondFrame(long place);
}
