import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.SoftReference;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.Deflater;

/** Makes and drops all that holds memory, for some seconds, and prints the resident size 20 times. */
public final class Soak {
    private static final Map<Long, long[]> CACHE = new ConcurrentHashMap<>();
    private static final Map<Object, SoftReference<byte[]>> WEAK =
            Collections.synchronizedMap(new WeakHashMap<>());
    private static final ThreadLocal<StringBuilder> LOCAL = ThreadLocal.withInitial(StringBuilder::new);
    private static final Cleaner CLEANER = Cleaner.create();
    private static final AtomicLong TASKS = new AtomicLong();

    private Soak() {}

    private static long work() throws IOException, InterruptedException {
        long number = TASKS.incrementAndGet();
        long[] entry = new long[1 + (int)(number * 31 % 500)];
        entry[entry.length - 1] = number % 10_000;
        long[] old = CACHE.put(number % 10_000, entry);
        if (old != null && old[old.length - 1] != number % 10_000) {
            throw new AssertionError("a live object has changed");
        }
        Object key = new Object();
        WEAK.put(key, new SoftReference<>(new byte[200]));
        CLEANER.register(key, () -> {});
        synchronized (key) {
            key.wait(1);
        }
        try {
            Integer.parseInt(LOCAL.get().append("x").append(number).toString().intern());
        } catch (NumberFormatException expected) {
            ByteBuffer.allocateDirect(expected.getStackTrace().length * 100);
        }
        if (number % 50 == 0) {
            try (var deflater = new Deflater();
                    var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                    var client = new Socket(server.getInetAddress(), server.getLocalPort());
                    var peer = server.accept()) {
                client.setSoLinger(true, 0);
                peer.setSoLinger(true, 0);
                deflater.finish();
            }
        }
        return number;
    }

    public static void main(String[] arguments) throws Exception {
        Duration step = Duration.ofSeconds(Long.parseLong(arguments[0])).dividedBy(20);
        try (ExecutorService virtual = Executors.newVirtualThreadPerTaskExecutor();
                ExecutorService platform = Executors.newThreadPerTaskExecutor(Thread::new)) {
            for (int sample = 0; sample < 20; sample++) {
                for (Instant end = Instant.now().plus(step); Instant.now().isBefore(end); Thread.sleep(20)) {
                    List<Future<Long>> tasks = new ArrayList<>();
                    for (int i = 0; i < 200; i++) {
                        tasks.add((i % 20 == 0 ? platform : virtual).submit(Soak::work));
                    }
                    for (Future<Long> task : tasks) {
                        task.get();
                    }
                }
                String residentPages = Files.readString(Path.of("/proc/self/statm")).split(" ")[1];
                System.out.println(TASKS + " " + Long.parseLong(residentPages) * 4096);
            }
        }
    }
}
