package jaot.management;

import jaot.annotation.InitializeAtRunTime;
import java.util.Map;
import java.util.WeakHashMap;

/** What HotSpot keeps for each type of the flight recorder. It keeps no class alive. */
@InitializeAtRunTime("It holds the classes of this run.")
public final class EventRegistry {
    /** Above those of the JDK's own types, which its metadata fixes. */
    private static final long FIRST_ID = 1 << 20;

    public static final ClassValue<Object[]> CONFIGURATIONS = new ClassValue<>() {
        @Override
        protected Object[] computeValue(Class<?> type) {
            return new Object[1];
        }
    };

    private static final Map<Object, Long> IDS = new WeakHashMap<>();
    private static long nextId = FIRST_ID;

    private EventRegistry() {}

    /** For a class, or for the name of a primitive type, which is a constant. */
    public static synchronized long idOf(Object type) {
        return IDS.computeIfAbsent(type, absent -> nextId++);
    }
}
