package jdk.internal.jrtfs;

import java.io.IOException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import jdk.internal.jimage.ImageReader;
import jdk.internal.util.StaticProperty;

/**
 * The jrt: file system shows the class files of a JDK on the running machine, since the executable has none.
 */
public final class JdkImages {
    /** Carries the image past the constructor of JrtFileSystem, which has no parameter for it. */
    static final ThreadLocal<Path> CHOSEN = new ThreadLocal<>();

    private JdkImages() {}

    static Path imageIn(String home) {
        return Path.of(home, "lib", "modules");
    }

    public static Path defaultImage() {
        for (String home : new String[] {StaticProperty.javaHome(), System.getenv("JAVA_HOME")}) {
            if (home != null && Files.isRegularFile(imageIn(home))) {
                return imageIn(home);
            }
        }
        throw new FileSystemNotFoundException("jrt:/ needs a JDK; name one with -J-Djava.home or JAVA_HOME");
    }

    static final class OpenImage extends SystemImage {
        final ImageReader reader;

        OpenImage(Path file) throws IOException {
            reader = ImageReader.open(file);
            reader.getRootDirectory();
        }

        @Override
        ImageReader.Node findNode(String path) throws IOException {
            return reader.findNode(path);
        }

        @Override
        byte[] getResource(ImageReader.Node node) throws IOException {
            return reader.getResource(node);
        }

        @Override
        void close() throws IOException {
            reader.close();
        }
    }
}
