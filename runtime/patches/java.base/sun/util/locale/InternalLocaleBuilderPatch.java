package sun.util.locale;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;

@Patch(InternalLocaleBuilder.class)
final class InternalLocaleBuilderPatch {
    @Redirect(call = "java/lang/String.replaceAll",
            why = "It only swaps separators, which needs no regular expression.")
    static String
    replaceSeparator(String text, String separator, String replacement) {
        return text.replace(separator, replacement);
    }
}
