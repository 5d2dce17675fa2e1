package java.util.prefs;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.services.DefaultPreferences;

@Patch(Preferences.class)
final class PreferencesPatch {
    @Replace("It makes the default factory by a name that it computes.")
    static java.util.prefs.PreferencesFactory factory() {
        DefaultPreferences.keep();
        return findFactory();
    }

    @Original("factory") static native java.util.prefs.PreferencesFactory findFactory();
}
