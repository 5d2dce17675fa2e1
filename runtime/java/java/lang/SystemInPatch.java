package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.io.FileDescriptor;

@Patch(name = "java.lang.System$In")
final class SystemInPatch {
    @Alias
    SystemInPatch(FileDescriptor descriptor) {}
}
