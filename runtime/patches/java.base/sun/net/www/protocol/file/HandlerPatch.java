package sun.net.www.protocol.file;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.io.File;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;

@Patch(sun.net.www.protocol.file.Handler.class)
public final class HandlerPatch extends URLStreamHandler {
    @Alias public native URLConnection createFileURLConnection(URL url, File file);

    @Alias @Override protected native URLConnection openConnection(URL url);
}
