package sun.net.www.protocol.jar;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.resources.JarConnection;
import java.io.IOException;
import java.net.URL;
import java.net.URLConnection;

@Patch(sun.net.www.protocol.jar.Handler.class)
final class HandlerPatch {
    @Original("openConnection") private native URLConnection openJarFile(URL url) throws IOException;

    @Replace("the jars of the class path are in the image")
    URLConnection openConnection(URL url) throws IOException {
        URLConnection embedded = JarConnection.to(url);
        return embedded != null ? embedded : openJarFile(url);
    }
}
