package jdk.internal.jimage;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.io.IOException;
import java.io.UncheckedIOException;
import jdk.internal.jrtfs.JdkImages;

@Patch(ImageReaderFactory.class)
final class ImageReaderFactoryPatch {
    @Replace("java.home need not be a JDK")
    static ImageReader getImageReader() {
        try {
            return ImageReaderFactory.get(JdkImages.defaultImage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
