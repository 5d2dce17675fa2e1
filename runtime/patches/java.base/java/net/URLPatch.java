package java.net;

import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.gates.Features;
import jaot.reflect.LeftOutError;
import jaot.resources.JarConnection;
import jaot.resources.ModuleConnection;
import java.io.File;
import java.io.IOException;
import sun.net.www.ParseUtil;
import sun.net.www.protocol.file.HandlerPatch;

@Patch(URL.class)
final class URLPatch {
    @Alias URLStreamHandler handler;

    @Original("openConnection") private native URLConnection openByHandler() throws IOException;

    @Original("getHostAddress") private native InetAddress lookUpHost();

    @Replace("the URL of a resource has no host, and comparing two needs no name service")
    InetAddress getHostAddress() {
        return Features.ownUrls ? lookUpHost() : null;
    }

    @Replace("a program that opens only resources and files needs no network code")
    URLConnection openConnection() throws IOException {
        if (Features.anyProtocol) {
            return openByHandler();
        }
        URL url = (URL)(Object)this;
        URLConnection connection = null;
        if (handler instanceof sun.net.www.protocol.jar.Handler) {
            connection = JarConnection.to(url);
        } else if (handler instanceof sun.net.www.protocol.jrt.Handler) {
            connection = new ModuleConnection(url);
        } else if (handler instanceof HandlerPatch files && ParseUtil.isLocalFileURL(url)) {
            connection = files.createFileURLConnection(url, new File(ParseUtil.decode(url.getPath())));
        }
        if (connection == null) {
            throw new LeftOutError("the code that opens " + url);
        }
        return connection;
    }

    @Patch(name = "java.net.URL$DefaultFactory")
    static final class DefaultFactoryPatch {
        @Replace("finds most handlers by reflection")
        URLStreamHandler createURLStreamHandler(String protocol) {
            return switch (protocol) {
                case "file" -> new sun.net.www.protocol.file.Handler();
                case "ftp" -> new sun.net.www.protocol.ftp.Handler();
                case "http" -> new sun.net.www.protocol.http.Handler();
                case "https" -> new sun.net.www.protocol.https.Handler();
                case "jar" -> new sun.net.www.protocol.jar.Handler();
                case "jmod" -> new sun.net.www.protocol.jmod.Handler();
                case "jrt" -> new sun.net.www.protocol.jrt.Handler();
                case "mailto" -> new sun.net.www.protocol.mailto.Handler();
                default -> null;
            };
        }
    }
}
