import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.ref.*;
import java.nio.ByteBuffer;
import java.nio.channels.*;
import java.nio.file.*;
import java.text.SimpleDateFormat;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.ReentrantLock;

/** Touches what differs between the updates of JDK 25. */
public class Updates {
    public static void main(String[] args) throws Exception {
        System.out.println(Runtime.version() + " " + System.getProperty("java.vm.version"));
        System.out.println(new WeakReference<>(args).get() == args && new SoftReference<>(args).get() == args);
        System.out.println("console " + (System.console() != null));
        System.out.println(ByteBuffer.allocateDirect(3 << 20).get(2 << 20));
        System.out.println(CompletableFuture.supplyAsync(
            () -> "delayed", CompletableFuture.delayedExecutor(1, TimeUnit.MILLISECONDS)).get());

        var format = new SimpleDateFormat("zzzz", Locale.US);
        for (String zone : List.of("Europe/Dublin", "America/Vancouver")) {
            format.setTimeZone(TimeZone.getTimeZone(zone));
            System.out.println(format.format(new Date(1_800_000_000_000L)));
        }

        Pipe pipe = Pipe.open();
        Thread reader = Thread.ofPlatform().start(() -> {
            try {
                pipe.source().read(ByteBuffer.allocate(1));
            } catch (IOException e) {
                System.out.println("closed " + (e instanceof ClosedChannelException));
            }
        });
        Thread.sleep(20);
        pipe.source().close();
        reader.join();

        var lock = new ReentrantLock();
        lock.lock();
        Thread waiter = Thread.ofPlatform().daemon().start(lock::lock);
        while (waiter.getState() != Thread.State.WAITING) Thread.sleep(1);
        Path dump = Path.of("threads.txt").toAbsolutePath();
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
            .dumpThreads(dump.toString(), HotSpotDiagnosticMXBean.ThreadDumpFormat.TEXT_PLAIN);
        System.out.println("owner " + Files.readString(dump).contains(", owner #" + Thread.currentThread().threadId()));
        Files.delete(dump);
    }
}
