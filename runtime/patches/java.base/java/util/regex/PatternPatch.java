package java.util.regex;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.gates.ClosedGateError;
import jaot.gates.PatternFeatures;
import java.text.Normalizer;

@Patch(Pattern.class)
final class PatternPatch {
    static final String UNUSED = "Most programs have no pattern that needs these tables.";
    static final String NORMALIZE = "java/text/Normalizer.normalize";

    @Alias native Pattern.CharPredicate family(boolean isOneLetter, boolean isComplement);

    @Redirect(call = "java/lang/Character.codePointOf", why = UNUSED)
    static int findNameIfUsed(String name) {
        if (!PatternFeatures.characterNames && !Intrinsics.isBuildTime()) {
            throw new ClosedGateError();
        }
        return Character.codePointOf(name);
    }

    @Redirect(call = "java/util/regex/Pattern.family", why = UNUSED)
    static Pattern.CharPredicate parsePropertyIfUsed(
            PatternPatch self, boolean isOneLetter, boolean isComplement) {
        if (!PatternFeatures.properties && !Intrinsics.isBuildTime()) {
            throw new ClosedGateError();
        }
        return self.family(isOneLetter, isComplement);
    }

    @Redirect(call = NORMALIZE, why = UNUSED)
    static String normalizeIfUsed(CharSequence text, Normalizer.Form form) {
        if (!PatternFeatures.canonicalEquivalence && !Intrinsics.isBuildTime()) {
            throw new ClosedGateError();
        }
        return Normalizer.normalize(text, form);
    }

    @Patch(name = "java.util.regex.Pattern$NFCCharProperty")
    static final class NFCCharPropertyPatch {
        @Redirect(call = PatternPatch.NORMALIZE, why = PatternPatch.UNUSED)
        static String normalize(CharSequence text, Normalizer.Form form) {
            return PatternPatch.normalizeIfUsed(text, form);
        }
    }
}
