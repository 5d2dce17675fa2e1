package sun.util.locale.provider;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.locale.BreakRules;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.Objects;
import sun.util.resources.LocaleData;

@Patch(LocaleResources.class)
final class LocaleResourcesPatch {
    @Alias Locale locale;
    @Alias LocaleData localeData;

    @Replace("The rules are embedded.")
    byte[] getBreakIteratorResources(String key) {
        return BreakRules.read(localeData.getBreakIteratorInfo(locale).getString(key));
    }

    @Replace("Compact patterns are large and rare, so they are not with the other number data.")
    String[] getCNPatterns(NumberFormat.Style style) {
        String width = Objects.requireNonNull(style) == NumberFormat.Style.LONG ? "long" : "short";
        return localeData.getDateFormatData(locale).getStringArray(width + ".CompactNumberPatterns");
    }

    @Patch(name = "sun.util.locale.provider.LocaleResources$ResourceReference")
    static final class ResourceReferencePatch extends SoftReference<Object> {
        @Replace(
                "A queue would start the Reference Handler. A cleared entry is overwritten when next needed.")
        ResourceReferencePatch(String key, Object value, ReferenceQueue<Object> queue) {
            super(value);
        }
    }
}
