package java.security;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Path;

final class SecurityPatch {
    private SecurityPatch() {}

    @Patch(name = "java.security.Security$SecPropLoader")
    static final class SecPropLoaderPatch {
        @Alias static native void loadFromPath(Path path, LoadingModePatch mode) throws IOException;

        @Replace("Path.of would search all providers, and the scheme is known")
        static Exception loadExtraFromFileUrl(URI uri, LoadingModePatch mode) throws IOException {
            Path path;
            try {
                path = FileSystems.getDefault().provider().getPath(uri);
            } catch (IllegalArgumentException e) {
                return e;
            }
            loadFromPath(path, mode);
            return null;
        }
    }

    @Patch(name = "java.security.Security$SecPropLoader$LoadingMode")
    static final class LoadingModePatch {}
}
