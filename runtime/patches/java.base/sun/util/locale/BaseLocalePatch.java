package sun.util.locale;

import jaot.annotation.Alias;
import jaot.annotation.Mutable;
import jaot.annotation.Patch;
import jaot.text.Ascii;
import jdk.internal.util.StaticProperty;

@Patch(BaseLocale.class)
public final class BaseLocalePatch {
    @Alias @Mutable static boolean OLD_ISO_CODES;

    /** Obeys java.locale.useOldISOCodes, which the initialiser could not see at build time. */
    public static void chooseLanguageCodes() {
        if (Ascii.toLowerCase(StaticProperty.javaLocaleUseOldISOCodes()).equals("true")) {
            OLD_ISO_CODES = true;
            System.err.println("WARNING: The use of the system property \"java.locale.useOldISOCodes\""
                               + " is deprecated. It will be removed in a future release of the JDK.");
        }
    }
}
