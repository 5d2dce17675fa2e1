package java.util.jar;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.gates.Features;
import jaot.logging.ErrorStreamLogger;
import sun.util.logging.PlatformLogger;

@Patch(Attributes.class)
final class AttributesPatch {
    @Redirect(call = "sun/util/logging/PlatformLogger.getLogger",
            why = "the logger serves only for the warning below")
    static PlatformLogger
    getLeanLogger(String name) {
        return Features.logging ? PlatformLogger.getLogger(name) : null;
    }

    @Redirect(call = "sun/util/logging/PlatformLogger.warning", why = "one warning, of a duplicate name")
    static void warn(PlatformLogger logger, String message) {
        if (Features.logging) {
            logger.warning(message);
        } else {
            ErrorStreamLogger.print("WARNING", message);
        }
    }
}
