package java.util;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.gates.Features;

@Patch(ResourceBundle.class)
final class ResourceBundlePatch {
    @Redirect(call = "java/util/ResourceBundle$Control.needsReload",
            why = "the JDK's controls let no bundle expire")
    static boolean
    isStale(ResourceBundle.Control control, String name, Locale locale, String format, ClassLoader loader,
            ResourceBundle bundle, long loadTime) {
        return Features.bundleControls && control.needsReload(name, locale, format, loader, bundle, loadTime);
    }
}
