package sun.util.calendar;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(CalendarSystem.class)
final class CalendarSystemPatch {
    @Replace("makes the Julian calendar from a computed class name")
    public static CalendarSystem forName(String name) {
        return "julian".equals(name) ? Julian.CALENDAR : lookUp(name);
    }

    @Original("forName") private static native CalendarSystem lookUp(String name);

    static final class Julian {
        static final CalendarSystem CALENDAR = new JulianCalendar();
    }
}
