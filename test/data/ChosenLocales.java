// The locales that --locales names have their formats and names.
// CHECK: 1,234.50 1.234,50

import java.time.Month;
import java.time.format.TextStyle;
import java.util.Locale;

public class ChosenLocales {
    static String march(Locale locale) {
        return Month.MARCH.getDisplayName(TextStyle.FULL, locale);
    }

    public static void main(String[] args) {
        System.out.println(String.format(Locale.US, "%,.2f", 1234.5) + " " + String.format(Locale.GERMANY, "%,.2f", 1234.5));
        System.out.println(march(Locale.US) + " " + march(Locale.GERMANY));
    }
}
