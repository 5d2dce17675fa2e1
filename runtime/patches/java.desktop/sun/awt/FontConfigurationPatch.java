package sun.awt;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.io.File;

@Patch(FontConfiguration.class)
final class FontConfigurationPatch {
    @Alias private File fontConfigFile;
    @Alias private boolean foundOsSpecificFile;

    @Replace("The flag stays set if java.home has no folder lib, and here it has only files.")
    boolean foundOsSpecificFile() {
        return foundOsSpecificFile && fontConfigFile != null;
    }
}
