import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Random;
import java.util.SequencedMap;

/** Values by key, within a budget of bytes. Those used longest ago make room for new ones. */
final class Cache {
    /** About what the map and the objects of one entry take. */
    private static final int ENTRY_OVERHEAD = 256;

    /** The tag changes with every write, and no other run of the service has given it out. */
    record Entry(byte[] value, String type, String tag) {}

    record Totals(int entries, long bytes, long evictions) {}

    private final SequencedMap<String, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);
    private final long budget;
    private long bytes;
    private long evictions;
    private long lastTag = new Random().nextLong();

    Cache(long budget) {
        this.budget = budget;
    }

    synchronized Entry get(String key) {
        return entries.get(key);
    }

    boolean fits(String key, byte[] value, String type) {
        return cost(key, value, type) <= budget;
    }

    /** The value must fit. */
    synchronized Entry put(String key, byte[] value, String type) {
        remove(key);
        bytes += cost(key, value, type);
        while (bytes > budget) {
            remove(entries.firstEntry().getKey());
            evictions++;
        }
        Entry entry = new Entry(value, type, '"' + HexFormat.of().toHexDigits(++lastTag) + '"');
        entries.put(key, entry);
        return entry;
    }

    synchronized boolean remove(String key) {
        Entry removed = entries.remove(key);
        if (removed != null) {
            bytes -= cost(key, removed.value(), removed.type());
        }
        return removed != null;
    }

    synchronized Totals totals() {
        return new Totals(entries.size(), bytes, evictions);
    }

    private static long cost(String key, byte[] value, String type) {
        return (long)ENTRY_OVERHEAD + key.length() + value.length + type.length();
    }
}
