// The memory of dead direct buffers is freed when more is wanted, and -Xmx bounds it.
// OPTIONS: -Xmx32m
// ALSO: JAOT_GC_STRESS=100
// CHECK:      direct buffers: 200
// CHECK-NEXT: java.lang.OutOfMemoryError: Cannot reserve 67108864 bytes of direct buffer memory

import java.nio.ByteBuffer;

public class DirectBuffers {
    public static void main(String[] args) {
        int buffers = 0;
        for (int i = 0; i < 200; i++) buffers += ByteBuffer.allocateDirect(1 << 20).put(0, (byte) 1).get(0);
        System.out.println("direct buffers: " + buffers);
        try {
            ByteBuffer.allocateDirect(64 << 20);
        } catch (OutOfMemoryError e) {
            // The rest tells how much is in use.
            System.out.println(e.toString().split(" \\(")[0]);
        }
    }
}
