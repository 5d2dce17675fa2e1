package java.nio.file;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.gates.Features;
import jaot.reflect.LeftOutError;
import sun.nio.fs.DefaultFileSystemProvider;

final class FileSystemsPatch {
    private FileSystemsPatch() {}

    @Patch(name = "java.nio.file.FileSystems$DefaultFileSystemHolder")
    static final class DefaultFileSystemHolderPatch {
        @Original("defaultFileSystem") private static native FileSystem ofNamedProviders();

        @Replace("needs no URI or reflection unless the class path can replace the provider")
        static FileSystem defaultFileSystem() {
            String provider = System.getProperty("java.nio.file.spi.DefaultFileSystemProvider");
            if (provider == null) {
                return DefaultFileSystemProvider.theFileSystem();
            }
            if (Features.classPathFileSystems) {
                return ofNamedProviders();
            }
            throw new LeftOutError("the file system provider " + provider, provider);
        }
    }
}
