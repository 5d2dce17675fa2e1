import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;

/** Holds a number of threads, sockets or objects at once while it works: Scale WORKLOAD COUNT. */
public class Scale {
    private record Node(Node next, long value) {}

    private static final int ROUNDS = 20;

    private Scale() {}

    private static long threads(Thread.Builder builder, int count) throws InterruptedException {
        CountDownLatch allStarted = new CountDownLatch(count);
        AtomicLong finished = new AtomicLong();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            threads.add(builder.start(() -> {
                allStarted.countDown();
                try {
                    allStarted.await();
                    finished.incrementAndGet();
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
            }));
        }
        for (Thread thread : threads) {
            thread.join();
        }
        return finished.get();
    }

    private static void echo(Socket connection) {
        try (connection) {
            for (int read; (read = connection.getInputStream().read()) >= 0;) {
                connection.getOutputStream().write(read);
            }
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Each connection is on loopback, and has a virtual thread at the server's end. */
    private static long sockets(int count) throws IOException {
        long total = 0;
        try (ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            List<Socket> clients = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                clients.add(new Socket(server.getInetAddress(), server.getLocalPort()));
                Socket accepted = server.accept();
                Thread.startVirtualThread(() -> echo(accepted));
            }
            for (int round = 0; round < ROUNDS; round++) {
                for (Socket client : clients) {
                    client.getOutputStream().write(round);
                }
                for (Socket client : clients) {
                    total += client.getInputStream().read();
                }
            }
            for (Socket client : clients) {
                client.close();
            }
        }
        return total;
    }

    /** Keeps `count` objects alive in short lists, and replaces all of them in each round. */
    private static long liveHeap(int count) {
        int length = 10;
        Node[] lists = new Node[count / length];
        long total = 0;
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < lists.length; i++) {
                total += lists[i] == null ? 0 : lists[i].next().value();
                Node list = null;
                for (int j = 0; j < length; j++) {
                    list = new Node(list, round + j);
                }
                lists[i] = list;
            }
        }
        return total;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        int count = Integer.parseInt(args[1]);
        long result = switch (args[0]) {
            case "threads" -> threads(Thread.ofPlatform(), count);
            case "virtual-threads" -> threads(Thread.ofVirtual(), count);
            case "sockets" -> sockets(count);
            case "live-heap" -> liveHeap(count);
            default -> throw new IllegalArgumentException(args[0]);
        };
        System.out.println(result);
    }
}
