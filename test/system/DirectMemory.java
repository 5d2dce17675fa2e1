// A direct buffer that does not fit waits for dead ones to be freed, and fails only if live ones hold the room.
// OPTIONS: -XX:MaxDirectMemorySize=16m
// CHECK: allocated 100
// CHECK: too much: OutOfMemoryError

import module java.base;

class DirectMemory {
    static void main(String[] args) throws Exception {
        int total = 0;
        for (int i = 0; i < 100; i++) {
            total += ByteBuffer.allocateDirect(1 << 20).capacity() >> 20;
        }
        System.out.println("allocated " + total);
        Probe.showBriefly("too much", () -> ByteBuffer.allocateDirect(17 << 20));
    }
}
