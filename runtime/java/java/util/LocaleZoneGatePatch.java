package java.util;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.gates.LocaleZones;
import jaot.reflect.LeftOutError;
import sun.util.locale.provider.TimeZoneNameUtility;

@Patch(Locale.class)
final class LocaleZoneGatePatch {
    @Redirect(call = "sun/util/locale/provider/TimeZoneNameUtility.retrieveGenericDisplayName",
            why = "DecimalFormat.toString names its locale, and that would bring all time zones.")
    static String
    nameZoneIfUsed(String id, int style, Locale locale) {
        if (!LocaleZones.areNamed) {
            throw new LeftOutError("the names of time zones", "java.util.Locale");
        }
        return TimeZoneNameUtility.retrieveGenericDisplayName(id, style, locale);
    }
}
