package jaot.gates;

import java.util.Locale;

/** The gate for the name of the time zone that a locale's "tz" extension gives. */
public final class LocaleZones {
    public static boolean areNamed;

    private LocaleZones() {}

    /** Gets each locale whose display name is asked for, except by the toString of a format. */
    static void allow(Locale locale) {
        areNamed = true;
    }
}
