package java.lang;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.text.DataFiles;
import java.io.InputStream;

@Patch(CharacterName.class)
final class CharacterNamePatch {
    @Redirect(call = "java/lang/Class.getResourceAsStream", why = "The file is embedded.")
    static InputStream open(Class<?> owner, String name) {
        return DataFiles.openCharacterNames();
    }
}
