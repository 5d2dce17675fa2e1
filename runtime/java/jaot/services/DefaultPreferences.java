package jaot.services;

import jaot.reflect.ClassNames;
import jaot.reflect.Keep;

/** Keeps the default PreferencesFactory, which the JDK makes by reflection. */
public final class DefaultPreferences {
    static {
        Class<?> type = ClassNames.findInImage("java.util.prefs.FileSystemPreferencesFactory");
        Keep.byName(type);
        Keep.defaultConstructor(type);
    }

    private DefaultPreferences() {}

    /** Calling this makes the build run the initialiser. */
    public static void keep() {}
}
