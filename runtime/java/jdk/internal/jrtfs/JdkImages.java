package jdk.internal.jrtfs;

import jaot.abi.Intrinsics;
import jaot.posix.Paths;
import java.io.IOException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import jdk.internal.jimage.ImageReader;
import jdk.internal.util.StaticProperty;

/** Chooses what the jrt: file system shows: a JDK on the running machine, or else the embedded modules. */
public final class JdkImages {
    /** Carries the image past the constructor of JrtFileSystem, which has no parameter for it. */
    static final ThreadLocal<Path> CHOSEN = new ThreadLocal<>();

    private JdkImages() {}

    static Path imageIn(String home) {
        return Path.of(home, "lib", "modules");
    }

    static SystemImage open() throws IOException {
        if (CHOSEN.get() != null) {
            return new OpenImage(CHOSEN.get());
        }
        return Intrinsics.isOpenWorld() && findDefaultImage() == null ? new EmbeddedImage()
                                                                      : new OpenImage(defaultImage());
    }

    public static Path defaultImage() {
        Path image = findDefaultImage();
        if (image == null) {
            throw new FileSystemNotFoundException(
                    "jrt:/ needs a JDK; name one with -J-Djava.home or JAVA_HOME");
        }
        return image;
    }

    private static Path findDefaultImage() {
        for (String home : new String[] {StaticProperty.javaHome(), System.getenv("JAVA_HOME")}) {
            if (home != null && !home.equals(Paths.executable()) && Files.isRegularFile(imageIn(home))) {
                return imageIn(home);
            }
        }
        return null;
    }

    private static final class OpenImage extends SystemImage {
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
