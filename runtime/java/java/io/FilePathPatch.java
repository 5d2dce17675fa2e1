package java.io;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(File.class)
final class FilePathPatch {
    @Alias String path;
}
