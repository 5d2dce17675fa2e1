package jaot.boot;

import java.util.Map;
import java.util.Properties;
import java.util.Set;

/**
 * The system properties that initialisers see at build time. It has those that are the same in every run.
 * An initialiser that asks for any other waits for run time, so that -D reaches it.
 */
@SuppressWarnings("serial")
final class BuildTimeProperties extends Properties {
    private boolean isBooted;

    BuildTimeProperties() {
        put("file.separator", "/");
        put("path.separator", ":");
        put("os.name", "Linux");
        put("java.specification.version", "25");
    }

    /** What the boot itself has read counts as unset too. */
    void finishBoot() {
        isBooted = true;
    }

    @Override
    public Object get(Object key) {
        Object value = super.get(key);
        if (value == null && !isFrozen((String)key)) {
            waitIfBooted("it reads the property " + key);
        }
        return value;
    }

    @Override
    public String getProperty(String key) {
        return (String)get(key);
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    public synchronized Object put(Object key, Object value) {
        waitIfBooted("it sets a property");
        return super.put(key, value);
    }

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
        waitIfBooted("it lists the properties");
        return super.entrySet();
    }

    @Override
    public Set<Object> keySet() {
        waitIfBooted("it lists the properties");
        return super.keySet();
    }

    private void waitIfBooted(String reason) {
        if (isBooted) {
            BuildTime.waitForRunTime(reason);
        }
    }

    /** Whether it counts as unset. The list is in runtime/abi/Settings.h, for the warnings about them. */
    private static native boolean isFrozen(String key);
}
