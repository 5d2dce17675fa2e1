package java.text;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.gates.ClosedGateError;
import jaot.gates.Subformats;

@Patch(MessageFormat.class)
final class MessageFormatPatch {
    @Alias native Format formatFromPattern(String type, String style);

    @Redirect(call = "java/text/MessageFormat.formatFromPattern",
            why = "DecimalFormat.toString names its locale, and that would bring every kind of format.")
    static Format
    newSubformatIfUsed(MessageFormatPatch self, String type, String style) {
        if (Subformats.exist || Intrinsics.isBuildTime()) {
            return self.formatFromPattern(type, style);
        }
        if (!type.equals("choice")) {
            throw new ClosedGateError();
        }
        return new ChoiceFormat(style);
    }
}
