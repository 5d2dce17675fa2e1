package jdk.internal.jrtfs;

import jaot.annotation.Named;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.io.IOException;

@Patch(SystemImage.class)
final class SystemImagePatch {
    @Named("<clinit>")
    @Replace("finds the one image that this class could open")
    static void initialize() {}

    @Replace("the image may be that of any JDK")
    static SystemImage open() throws IOException {
        return JdkImages.open();
    }
}
