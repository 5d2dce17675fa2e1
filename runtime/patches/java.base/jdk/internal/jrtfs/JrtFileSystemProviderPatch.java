package jdk.internal.jrtfs;

import jaot.abi.Intrinsics;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.posix.Paths;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

@Patch(JrtFileSystemProvider.class)
final class JrtFileSystemProviderPatch {
    @Replace("loads the classes of that JDK's own reader")
    FileSystem newFileSystem(String home, URI uri, Map<String, ?> settings) throws IOException {
        if (Intrinsics.isOpenWorld() && home.equals(Paths.executable())) {
            return new JrtFileSystem((JrtFileSystemProvider)(Object)this, settings);
        }
        Path image = JdkImages.imageIn(Objects.requireNonNull(home));
        if (Files.notExists(image)) {
            throw new IOException(image + " not exist");
        }
        JdkImages.CHOSEN.set(image);
        try {
            return new JrtFileSystem((JrtFileSystemProvider)(Object)this, settings);
        } finally {
            JdkImages.CHOSEN.remove();
        }
    }
}
