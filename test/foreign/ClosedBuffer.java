// The buffer of a segment can't be read once its shared arena is closed.
// CHECK: closed: Already closed

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

public class ClosedBuffer {
    public static void main(String[] args) {
        MemorySegment segment;
        try (Arena arena = Arena.ofShared()) {
            segment = arena.allocate(8);
        }
        try {
            segment.asByteBuffer().get();
        } catch (IllegalStateException e) {
            System.out.println("closed: " + e.getMessage());
        }
    }
}
