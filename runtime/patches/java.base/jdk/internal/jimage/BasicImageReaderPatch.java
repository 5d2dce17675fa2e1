package jdk.internal.jimage;

import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import java.nio.ByteBuffer;

@Patch(BasicImageReader.class)
final class BasicImageReaderPatch {
    @Redirect(call = "jdk/internal/jimage/NativeImageBuffer.getNativeMap", why = "no VM has mapped the image")
    static ByteBuffer findMapping(String path) {
        return null;
    }
}
