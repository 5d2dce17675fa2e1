// Buffers of a page each, and an array that is copied into ever longer ones, waste little of the heap.
// OPTIONS: -Xmx80m -XX:+UseG1GC
// CHECK:      buffers: 15000
// CHECK-NEXT: array: 20

import java.util.Arrays;

public class TightHeap {
    static int fillWithBuffers() {
        byte[][] buffers = new byte[15_000][];
        for (int i = 0; i < buffers.length; i++) buffers[i] = new byte[4096];
        return buffers.length;
    }

    public static void main(String[] args) {
        System.out.println("buffers: " + fillWithBuffers());
        byte[] bytes = new byte[0];
        while (bytes.length < 20 << 20) bytes = Arrays.copyOf(bytes, bytes.length + (1 << 18));
        System.out.println("array: " + (bytes.length >> 20));
    }
}
