package sun.nio.fs;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(UnixFileSystem.class)
final class UnixFileSystemPatch {
    @Replace
    static void bufferedCopy0(int to, int from, long buffer, int capacity, long cancelFlag)
            throws UnixException {
        int length;
        while ((length = UnixNativeDispatcherPatch.read0(from, buffer, capacity)) > 0) {
            UnixNativeDispatcherPatch.stopIfCancelled(cancelFlag);
            for (int written = 0; written < length;) {
                written += UnixNativeDispatcherPatch.write0(to, buffer + written, length - written);
            }
        }
    }
}
