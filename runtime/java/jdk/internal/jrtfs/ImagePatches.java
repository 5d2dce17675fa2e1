package jdk.internal.jrtfs;

import jaot.annotation.Named;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Replace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import jdk.internal.jimage.BasicImageReader;
import jdk.internal.jimage.ImageReader;
import jdk.internal.jimage.ImageReaderFactory;
import jdk.internal.util.StaticProperty;

/**
 * The jrt: file system shows the class files of a JDK on the running machine, since the executable has none.
 */
final class ImagePatches {
    /** Carries the image past the constructor of JrtFileSystem, which has no parameter for it. */
    static final ThreadLocal<Path> CHOSEN = new ThreadLocal<>();

    private ImagePatches() {}

    static Path imageIn(String home) {
        return Path.of(home, "lib", "modules");
    }

    static Path defaultImage() {
        for (String home : new String[] {StaticProperty.javaHome(), System.getenv("JAVA_HOME")}) {
            if (home != null && Files.isRegularFile(imageIn(home))) {
                return imageIn(home);
            }
        }
        throw new FileSystemNotFoundException("jrt:/ needs a JDK; name one with -J-Djava.home or JAVA_HOME");
    }

    static final class OpenImage extends SystemImage {
        private final ImageReader reader;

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

    @Patch(SystemImage.class)
    static final class Image {
        @Named("<clinit>")
        @Replace("finds the one image that this class could open")
        static void initialize() {}

        @Replace("the image may be that of any JDK")
        static SystemImage open() throws IOException {
            return new OpenImage(CHOSEN.get() != null ? CHOSEN.get() : defaultImage());
        }
    }

    @Patch(JrtFileSystemProvider.class)
    static final class Provider {
        @Replace("loads the classes of that JDK's own reader")
        FileSystem newFileSystem(String home, URI uri, Map<String, ?> settings) throws IOException {
            Path image = imageIn(Objects.requireNonNull(home));
            if (Files.notExists(image)) {
                throw new IOException(image + " not exist");
            }
            CHOSEN.set(image);
            try {
                return new JrtFileSystem((JrtFileSystemProvider)(Object)this, settings);
            } finally {
                CHOSEN.remove();
            }
        }
    }

    @Patch(ImageReaderFactory.class)
    static final class ReaderFactory {
        @Replace("java.home need not be a JDK")
        static ImageReader getImageReader() {
            try {
                return ImageReaderFactory.get(defaultImage());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Patch(BasicImageReader.class)
    static final class Reader {
        @Redirect(call = "jdk/internal/jimage/NativeImageBuffer.getNativeMap",
                why = "no VM has mapped the image")
        static ByteBuffer
        findMapping(String path) {
            return null;
        }
    }
}
