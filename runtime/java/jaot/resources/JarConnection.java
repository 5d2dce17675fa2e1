package jaot.resources;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.jar.JarFile;
import sun.net.www.ParseUtil;

/** Reads a jar: URL of the class path straight from the image. */
public final class JarConnection extends JarURLConnection {
    private final Archive archive;
    private JarFile jar;

    private JarConnection(URL url, Archive archive) throws IOException {
        super(url);
        this.archive = archive;
    }

    /** Returns null if the URL is of another jar. */
    public static JarConnection to(URL url) throws IOException {
        String file = url.getFile();
        int end = file.indexOf("!/");
        if (end < 0 || !file.startsWith("file:")) {
            return null;
        }
        int start = file.startsWith("file:///") ? "file://".length() : "file:".length();
        Archive archive = EmbeddedFiles.jarAt(ParseUtil.decode(file.substring(start, end)));
        return archive == null ? null : new JarConnection(url, archive);
    }

    @Override
    public void connect() throws IOException {
        if (getEntryName() != null && !archive.has(getEntryName())) {
            throw new FileNotFoundException("JAR entry " + getEntryName() + " not found in jar file "
                                            + EmbeddedFiles.pathOf(archive));
        }
        connected = true;
    }

    @Override
    public InputStream getInputStream() throws IOException {
        connect();
        if (getEntryName() == null) {
            throw new IOException("no entry name specified");
        }
        return archive.open(getEntryName());
    }

    @Override
    public JarFile getJarFile() throws IOException {
        connect();
        if (jar == null) {
            jar = new JarFile(new File(EmbeddedFiles.pathOf(archive)), false);
        }
        return jar;
    }

    @Override
    public long getContentLengthLong() {
        return getEntryName() == null ? archive.zip.length : archive.sizeOf(getEntryName());
    }

    @Override
    public String getContentType() {
        return getEntryName() == null ? "x-java/jar" : ModuleConnection.guessType(this);
    }

    @Override
    public Object getContent() throws IOException {
        return getEntryName() == null ? getJarFile() : super.getContent();
    }

    /** Servers take this for the version of a static resource. */
    @Override
    public long getLastModified() {
        return new File(jaot.posix.Paths.executable()).lastModified() / 1000 * 1000;
    }
}
