// The option -XX:MaxDirectMemorySize bounds the direct buffers.
// OPTIONS: -XX:MaxDirectMemorySize=1m
// CHECK: Cannot reserve 2097152 bytes of direct buffer memory (allocated: 0, limit: 1048576)

import java.nio.ByteBuffer;

public class DirectMemoryLimit {
    public static void main(String[] args) {
        try {
            ByteBuffer.allocateDirect(2 << 20);
        } catch (OutOfMemoryError e) {
            System.out.println(e.getMessage());
        }
    }
}
