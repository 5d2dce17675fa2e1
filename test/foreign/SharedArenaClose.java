// Closing a shared arena waits for the accesses that other threads are in the middle of. The segments
// are mapped from a file, so an access after the close would crash.
// CHECK-COUNT-7: stopped 8

import java.lang.foreign.*;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

public class SharedArenaClose {
    static final int SIZE = 1 << 20;
    static volatile long sink;

    static void race(String name, FileChannel file, Consumer<MemorySegment> access) throws Exception {
        AtomicInteger stopped = new AtomicInteger();
        for (int round = 0; round < 8; round++) {
            Arena arena = Arena.ofShared();
            MemorySegment segment = file.map(FileChannel.MapMode.READ_WRITE, 0, SIZE, arena);
            CountDownLatch started = new CountDownLatch(1);
            Thread worker = (round % 2 == 0 ? Thread.ofPlatform() : Thread.ofVirtual()).start(() -> {
                try {
                    for (;; started.countDown()) access.accept(segment);
                } catch (IllegalStateException closed) {
                    stopped.incrementAndGet();
                }
            });
            started.await();
            Thread.sleep(1);
            arena.close();
            worker.join();
        }
        System.out.println(name + ": stopped " + stopped);
    }

    public static void main(String[] args) throws Exception {
        try (FileChannel file = FileChannel.open(Path.of("data"), StandardOpenOption.CREATE,
                StandardOpenOption.READ, StandardOpenOption.WRITE); Arena arena = Arena.ofShared()) {
            MemorySegment other = arena.allocate(SIZE);
            race("read", file, segment -> {
                long sum = 0;
                for (long i = 0; i < SIZE; i += 4096) sum += segment.get(ValueLayout.JAVA_LONG, i);
                sink = sum;
            });
            race("write", file, segment -> {
                for (long i = 0; i < SIZE; i += 4096) segment.set(ValueLayout.JAVA_INT, i, 0);
            });
            race("buffer", file, segment -> {
                ByteBuffer buffer = segment.asByteBuffer();
                for (int i = 0; i < SIZE; i += 4096) buffer.put(i, buffer.get(i + 1));
            });
            race("fill", file, segment -> segment.fill((byte) 0));
            race("copy from", file, segment -> other.copyFrom(segment));
            race("copy to", file, segment -> segment.copyFrom(other));
            race("mismatch", file, segment -> sink = segment.mismatch(other));
        }
    }
}
