import java.nio.file.*;
import java.util.*;

/** The collector under load: GcLoad MODE SIZE [CHURN_MB]. Results go to stdout, times to stderr. */
public class GcLoad {
    static final class Node {
        Node next;
        long a, b;
        Node(Node next, long a) {
            this.next = next;
            this.a = a;
        }
    }
    static final class Small {
        Object ref;
        int value;
        Small(int value) {
            this.value = value;
        }
    }
    static Object live;
    static volatile Object sink;

    public static void main(String[] args) throws Exception {
        int size = Integer.parseInt(args[1]);
        long churn = args.length > 2 ? Long.parseLong(args[2]) : 0;
        long start = System.nanoTime();
        switch (args[0]) {
        case "list" -> { // SIZE MB of 32-byte nodes
            Node head = null;
            for (long i = 0, n = size * (1L << 20) / 32; i < n; i++)
                head = new Node(head, i);
            live = head;
        }
        case "map" -> { // about SIZE MB under java: 12,000 entries a megabyte
            Map<Long, Long> map = new HashMap<>();
            for (long i = 0, n = size * 12_000L; i < n; i++)
                map.put(i + 1000, i * 3 + 1000);
            live = map;
        }
        case "strings" -> { // about SIZE MB under java
            List<String> list = new ArrayList<>();
            for (int i = 0, n = size * 18_000; i < n; i++)
                list.add("key-" + (10_000_000 + i));
            live = list;
        }
        case "arrays" -> {
            long[][] rows = new long[size / 10][];
            for (int i = 0; i < rows.length; i++)
                Arrays.fill(rows[i] = new long[(10 << 20) / 8], i);
            live = rows;
        }
        case "buffers" -> { // SIZE MB of byte[2100], a packet or a row each
            byte[][] rows = new byte[(int)(size * (1L << 20) / 2120)][];
            for (int i = 0; i < rows.length; i++)
                rows[i] = new byte[2100];
            live = rows;
        }
        case "pages" -> { // SIZE MB of byte[4096]
            byte[][] rows = new byte[size * 256][];
            for (int i = 0; i < rows.length; i++)
                rows[i] = new byte[4096];
            live = rows;
        }
        case "grow" -> { // a builder that grows to SIZE MB
            StringBuilder text = new StringBuilder();
            while (text.length() < size << 20)
                text.append("0123456789abcdef0123456789abcdef");
            live = text;
        }
        case "append" -> { // an array copied into one 1 MB longer, up to SIZE MB
            byte[] bytes = new byte[0];
            while (bytes.length < size << 20)
                bytes = Arrays.copyOf(bytes, bytes.length + (1 << 20));
            live = bytes;
        }
        case "sparse" -> { // phases of SIZE MB, each of another object size; 1 in 50 survives
            List<Object> kept = new ArrayList<>();
            for (int length = 16; length <= 128; length += 16) {
                byte[][] batch = new byte[(size << 20) / (length + 20)][];
                for (int i = 0; i < batch.length; i++)
                    batch[i] = new byte[length];
                for (int i = 0; i < batch.length; i += 50)
                    kept.add(batch[i]);
            }
            live = kept;
        }
        case "spike" -> {
            spike(size, churn == 1);
            return;
        }
        case "oom" -> { // fill the heap SIZE times, and recover
            for (int round = 0; round < size; round++) {
                try {
                    fill();
                } catch (OutOfMemoryError e) {
                    live = null;
                }
                System.out.println("recovered " + new byte[(int)churn << 20].length);
            }
            churn = 0;
        }
        default -> throw new IllegalArgumentException(args[0]);
        }
        long built = System.nanoTime();
        long sum = churn(churn);
        System.out.println("ok " + sum + " " + (live != null));
        System.err.println("build_ms=" + (built - start) / 1_000_000
                           + " churn_ms=" + (System.nanoTime() - built) / 1_000_000);
    }

    static void fill() {
        for (int i = 0;; i++) {
            Small s = new Small(i);
            s.ref = live;
            live = s;
        }
    }

    /** Short-lived 64-byte arrays. */
    static long churn(long megabytes) {
        Object[] ring = new Object[1024];
        sink = ring;
        long sum = 0;
        for (long i = 0, n = (megabytes << 20) / 64; i < n; i++) {
            int[] each = new int[12];
            each[3] = (int)i;
            ring[(int)i & 1023] = each;
            sum += each[3];
        }
        return sum;
    }

    static void spike(int size, boolean asks) throws Exception {
        Thread filler = new Thread(() -> {
            int[][] rows = new int[size * 8192][];
            for (int i = 0; i < rows.length; i++)
                rows[i] = new int[28];
            live = rows;
        });
        filler.start();
        filler.join();
        System.err.print("rss_mb: peak=" + rss());
        live = null;
        for (int i = 1; i <= 8; i++) {
            if (asks)
                System.gc();
            else
                churn(300);
            Thread.sleep(asks ? 150 : 0);
            System.err.print(" " + rss());
        }
        System.err.println();
    }

    static long rss() throws Exception {
        try (var in = new java.io.FileInputStream("/proc/self/statm")) {
            return Long.parseLong(new String(in.readAllBytes()).split(" ")[1]) / 256;
        }
    }
}
