// C gets the memory of a direct buffer, and makes a buffer of its own over it.
// ALSO: JAOT_GC_STRESS=500
// CHECK: buffer: 3 66

import java.nio.ByteBuffer;

public class DirectBuffers {
    static native ByteBuffer buffer(ByteBuffer direct);

    public static void main(String[] args) {
        System.loadLibrary("buffers");
        ByteBuffer alias = buffer(ByteBuffer.allocateDirect(4).put(1, (byte)66));
        System.out.println("buffer: " + alias.capacity() + " " + alias.get(0));
    }
}
