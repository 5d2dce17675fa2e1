package jaot.link;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.abi.Raw;
import jaot.annotation.CFunction;
import jaot.annotation.RunsOften;
import jaot.objects.ClassRecords;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A class dies with its mirror, which its objects and, as a rule, its loader refer to. Whatever keeps the
 * address of a record or of a site must keep the mirror too. runtime/native/gc/Unloading.cpp frees the
 * memory.
 */
public final class Unloading {
    private static final AtomicLong MADE_COUNT = new AtomicLong();

    private static boolean isPossible;

    private Unloading() {}

    /** Whether there has been a class that can be unloaded. */
    public static boolean isPossible() {
        return Intrinsics.isOpenWorld() && isPossible;
    }

    @RunsOften
    public static boolean canUnload(Class<?> type) {
        return (Raw.getInt(ClassRecords.of(type) + Layout.RECORD_FLAGS) & Layout.CLASS_CAN_BE_UNLOADED) != 0;
    }

    /** Whether `other` stays loaded for as long as `user` does. */
    @RunsOften
    public static boolean outlives(Class<?> other, Class<?> user) {
        return other == user || !canUnload(other)
                || !LinkedClass.of(other).isWeak && other.getClassLoader() == user.getClassLoader();
    }

    static void add(LinkedClass linked) {
        MADE_COUNT.incrementAndGet();
        if (!linked.isWeak) {
            Loaders.keep(linked.type);
        }
        if (canUnload(linked.type)) {
            isPossible = true;
            track(ClassRecords.of(linked.type));
        }
    }

    /** For the time in which sites are held without their classes. Call `resume` afterwards. */
    public static void postpone() {
        if (Intrinsics.isOpenWorld()) {
            postpone(1);
        }
    }

    public static void resume() {
        if (Intrinsics.isOpenWorld()) {
            postpone(-1);
        }
    }

    /** Of the classes that are not in the image. */
    public static long loadedCount() {
        return Intrinsics.isOpenWorld() ? MADE_COUNT.get() : 0;
    }

    @CFunction("jaot_unloading_count") public static native long unloadedCount();

    @CFunction("jaot_unloading_track") private static native void track(long record);

    @CFunction("jaot_unloading_postpone") private static native void postpone(int change);
}
