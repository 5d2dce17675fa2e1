package sun.nio.fs;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.resources.EmbeddedFiles;

/** Lets java.nio.file open the files that are embedded in the executable. */
@Patch(UnixNativeDispatcher.class)
final class EmbeddedPathPatch {
    @Original("realpath") private static native byte[] realPathOnDisk(UnixPath path) throws UnixException;

    @Replace("the file may be embedded")
    static NativeBuffer copyToNativeBuffer(UnixPath path) {
        return NativeBuffers.asNativeBuffer(EmbeddedFiles.redirect(path.getByteArrayForSysCalls()));
    }

    @Replace("an embedded file has no other path")
    static byte[] realpath(UnixPath path) throws UnixException {
        byte[] given = path.getByteArrayForSysCalls();
        return EmbeddedFiles.redirect(given) != given ? given : realPathOnDisk(path);
    }
}
