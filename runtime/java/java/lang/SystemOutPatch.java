package java.lang;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.io.FileDescriptor;

@Patch(name = "java.lang.System$Out")
final class SystemOutPatch {
    @Alias
    SystemOutPatch(FileDescriptor descriptor) {}
}
