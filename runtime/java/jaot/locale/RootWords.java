package jaot.locale;

import jaot.boot.BuildTime;
import jaot.resources.Deflated;
import jaot.resources.JdkData;
import java.text.BreakIterator;
import sun.text.RuleBasedBreakIterator;

/** Finds words by the rules of the root locale, without the locale providers. */
public final class RootWords {
    private static final String FILE = "WordBreakIteratorData";
    private static final byte[] BLOCK =
            JdkData.compress(BuildTime.readJdkResource("java.base", "sun/text/resources/" + FILE));

    private static volatile BreakIterator prototype;

    private RootWords() {}

    public static BreakIterator newIterator() {
        if (prototype == null) {
            prototype = new RuleBasedBreakIterator(FILE, Deflated.unpack(BLOCK));
        }
        return (BreakIterator)prototype.clone();
    }
}
