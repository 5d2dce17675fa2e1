package sun.util.locale.provider;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.logging.ErrorStreamLogger;

@Patch(LocaleServiceProviderPool.class)
final class LocaleServiceProviderPoolPatch {
    @Redirect(call = "java/lang/System.getLogger", why = "Two rare complaints would bring all of logging.")
    static System.Logger getLeanLogger(String name) {
        return ErrorStreamLogger.unlessProgramLogs(name);
    }
}
