package jaot.resources;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import sun.net.www.ParseUtil;

/** Reads a jrt: URL from the image. */
public final class ModuleConnection extends URLConnection {
    private final String module;
    /** Null if the URL names only a module. */
    private final String name;
    private final Archive archive;

    public ModuleConnection(URL url) throws MalformedURLException {
        super(url);
        String path = url.getPath();
        if (!path.startsWith("/")) {
            throw new MalformedURLException(url + " missing path or /");
        }
        int slash = path.indexOf('/', 1);
        module = path.substring(1, slash < 0 ? path.length() : slash);
        name = slash < 0 ? null : ParseUtil.decode(path.substring(slash + 1));
        archive = Archives.ofModule(module);
    }

    @Override
    public void connect() throws IOException {
        if (name == null) {
            throw new IOException("cannot connect to jrt:/" + module);
        }
        if (archive == null || !archive.has(name)) {
            throw new IOException(module + "/" + name + " not found");
        }
        connected = true;
    }

    @Override
    public InputStream getInputStream() throws IOException {
        connect();
        return archive.open(name);
    }

    @Override
    public long getContentLengthLong() {
        return archive == null || name == null ? -1 : archive.sizeOf(name);
    }

    @Override
    public String getContentType() {
        return guessType(this);
    }

    static String guessType(URLConnection connection) {
        String type;
        try (InputStream start = new BufferedInputStream(connection.getInputStream())) {
            type = guessContentTypeFromStream(start);
        } catch (IOException absent) {
            type = null;
        }
        if (type == null) {
            type = guessContentTypeFromName(connection.getURL().getPath());
        }
        return type != null ? type : "content/unknown";
    }
}
