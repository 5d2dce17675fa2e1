package sun.net.www.protocol.jrt;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.resources.ModuleConnection;
import java.io.IOException;
import java.net.URL;
import java.net.URLConnection;

@Patch(sun.net.www.protocol.jrt.Handler.class)
final class HandlerPatch {
    @Replace("the resources of modules are in the image")
    URLConnection openConnection(URL url) throws IOException {
        return new ModuleConnection(url);
    }
}
