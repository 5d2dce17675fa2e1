package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.locale.RootWords;
import java.text.BreakIterator;
import java.util.Locale;

@Patch(ConditionalSpecialCasing.class)
final class ConditionalSpecialCasingPatch {
    @Redirect(call = "java/text/BreakIterator.getWordInstance",
            why = "The rule for a final sigma would bring the locale providers into each change of case.")
    static BreakIterator
    findWords(Locale locale) {
        return RootWords.newIterator();
    }
}
