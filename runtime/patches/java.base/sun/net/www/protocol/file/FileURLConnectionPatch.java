package sun.net.www.protocol.file;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.gates.Features;
import jaot.reflect.LeftOutError;
import jaot.resources.RunTimeFolder;
import java.text.Collator;

@Patch(FileURLConnection.class)
final class FileURLConnectionPatch {
    @Redirect(call = "java/text/Collator.getInstance",
            why = "only the program's own URLs and a folder of the class path need it")
    static Collator
    newCollator() {
        if (!Features.anyProtocol && !RunTimeFolder.isUsed) {
            throw new LeftOutError("the code that lists a folder through a URL");
        }
        return Collator.getInstance();
    }
}
