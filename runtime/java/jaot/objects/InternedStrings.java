package jaot.objects;

import jaot.abi.Intrinsics;
import jaot.abi.Layout;
import jaot.annotation.CFunction;
import jaot.posix.Memory;
import java.lang.ref.WeakReference;
import jdk.internal.misc.Unsafe;

/** String.intern: the sorted table of the image, then a hash table that holds its strings weakly. */
public final class InternedStrings {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    /** Not tuned. Any power of two would do, since the table grows. */
    private static final int MIN_BUCKETS = 64;

    private static final class Entry extends WeakReference<String> {
        final int hash;
        Entry following;

        Entry(String string, int hash) {
            super(string);
            this.hash = hash;
        }
    }

    private static Entry[] buckets;

    /** Cleared entries count until the next rebuild. */
    private static int entryCount;

    private InternedStrings() {}

    public static String intern(String string) {
        int hash = string.hashCode();
        String inImage = findInImage(string, hash);
        return inImage != null ? inImage : findOrAdd(string, hash);
    }

    private static String findInImage(String string, int hash) {
        long table = imageTable();
        int count = imageCount();
        int low = 0;
        for (int high = count; low < high;) {
            int middle = (low + high) >>> 1;
            if (hashAt(table, middle) < hash) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        for (int i = low; i < count && hashAt(table, i) == hash; i++) {
            if (stringAt(table, i).equals(string)) {
                return stringAt(table, i);
            }
        }
        return null;
    }

    private static int hashAt(long table, int index) {
        return UNSAFE.getInt(null, table + Layout.INTERNED_STRING_SIZE * index);
    }

    private static String stringAt(long table, int index) {
        long entry = table + Layout.INTERNED_STRING_SIZE * index;
        return (String)Intrinsics.objectAt(Memory.followRelative(entry + Layout.INTERNED_STRING_ADDRESS));
    }

    private static synchronized String findOrAdd(String string, int hash) {
        if (buckets == null) {
            buckets = new Entry[MIN_BUCKETS];
        }
        for (Entry entry = buckets[indexIn(buckets, hash)]; entry != null; entry = entry.following) {
            String known = entry.hash == hash ? entry.get() : null;
            if (string.equals(known)) {
                return known;
            }
        }
        if (entryCount >= buckets.length) {
            rebuild();
        }
        add(buckets, new Entry(string, hash));
        entryCount++;
        return string;
    }

    /** Drops the cleared entries, and leaves the table at most half full. */
    private static void rebuild() {
        int liveCount = 0;
        for (Entry first : buckets) {
            for (Entry entry = first; entry != null; entry = entry.following) {
                liveCount += entry.get() == null ? 0 : 1;
            }
        }
        int size = MIN_BUCKETS;
        while (size < 2 * liveCount) {
            size *= 2;
        }
        // The entries are copied, so that an error halfway leaves the old table whole.
        Entry[] rebuilt = new Entry[size];
        for (Entry first : buckets) {
            for (Entry entry = first; entry != null; entry = entry.following) {
                String string = entry.get();
                if (string != null) {
                    add(rebuilt, new Entry(string, entry.hash));
                }
            }
        }
        buckets = rebuilt;
        entryCount = liveCount;
    }

    private static void add(Entry[] table, Entry entry) {
        int index = indexIn(table, entry.hash);
        entry.following = table[index];
        table[index] = entry;
    }

    private static int indexIn(Entry[] table, int hash) {
        return (hash ^ hash >>> 16) & (table.length - 1);
    }

    @CFunction("jaot_image_strings") private static native long imageTable();

    @CFunction("jaot_image_string_count") private static native int imageCount();
}
