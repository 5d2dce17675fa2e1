package jaot.resources;

import jaot.annotation.Alias;
import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.data.Reached;
import jaot.reflect.LeftOutError;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import sun.net.www.ParseUtil;

/** Protocol handlers, and the URLs of embedded resources. */
final class UrlPatches {
    private UrlPatches() {}

    @Patch(URL.class)
    static final class Url {
        @Alias URLStreamHandler handler;

        @Original("openConnection") private native URLConnection openByHandler() throws IOException;

        @Original("getHostAddress") private native InetAddress lookUpHost();

        @Replace("the URL of a resource has no host, and comparing two needs no name service")
        InetAddress getHostAddress() {
            return Reached.ownUrls ? lookUpHost() : null;
        }

        @Replace("a program that opens only resources and files needs no network code")
        URLConnection openConnection() throws IOException {
            if (Reached.anyProtocol) {
                return openByHandler();
            }
            URL url = (URL)(Object)this;
            URLConnection connection = null;
            if (handler instanceof sun.net.www.protocol.jar.Handler) {
                connection = JarConnection.to(url);
            } else if (handler instanceof sun.net.www.protocol.jrt.Handler) {
                connection = new ModuleConnection(url);
            } else if (handler instanceof FileHandler files && ParseUtil.isLocalFileURL(url)) {
                connection = files.createFileURLConnection(url, new File(ParseUtil.decode(url.getPath())));
            }
            if (connection == null) {
                throw new LeftOutError("the code that opens " + url);
            }
            return connection;
        }
    }

    @Patch(sun.net.www.protocol.file.Handler.class)
    static final class FileHandler extends URLStreamHandler {
        @Alias native URLConnection createFileURLConnection(URL url, File file);

        @Alias @Override protected native URLConnection openConnection(URL url);
    }

    @Patch(sun.net.www.protocol.jar.Handler.class)
    static final class JarHandler {
        @Original("openConnection") private native URLConnection openJarFile(URL url) throws IOException;

        @Replace("the jars of the class path are in the image")
        URLConnection openConnection(URL url) throws IOException {
            URLConnection embedded = JarConnection.to(url);
            return embedded != null ? embedded : openJarFile(url);
        }
    }

    @Patch(sun.net.www.protocol.jrt.Handler.class)
    static final class JrtHandler {
        @Replace("the resources of modules are in the image")
        URLConnection openConnection(URL url) throws IOException {
            return new ModuleConnection(url);
        }
    }

    @Patch(name = "java.net.URL$DefaultFactory")
    static final class DefaultFactory {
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
