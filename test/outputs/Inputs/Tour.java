import java.io.*;
import java.lang.ref.WeakReference;
import java.net.*;
import java.nio.file.*;
import java.security.MessageDigest;
import java.util.*;
import java.util.concurrent.*;
import java.util.zip.*;

/** Touches each part of the runtime that depends on the kind of output or on the processor. */
public class Tour {
    static int recurse(int depth) {
        return recurse(depth + 1) + 1;
    }

    static double survives(long a, double b, int[] array) {
        try {
            return array[(int) a];
        } catch (NullPointerException | ArrayIndexOutOfBoundsException e) {
            return a + b;
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println("caught " + survives(3, 0.5, null) + " " + survives(4, 0.25, new int[1]));
        try {
            recurse(0);
        } catch (StackOverflowError e) {
            System.out.println("overflow in " + e.getStackTrace()[0].getMethodName());
        }
        System.out.println(new Throwable().getStackTrace()[0].getMethodName() + " " + Integer.MIN_VALUE / (args.length - 1)
            + " " + (int) (0.0 / args.length) + " " + (long) (1e30 + args.length) + " " + Math.pow(2, args.length + 0.5)
            + " " + (byte) (200 + args.length));

        List<Future<Integer>> sums = new ArrayList<>();
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < 100; i++) {
                sums.add(threads.submit(() -> {
                    List<int[]> kept = new LinkedList<>();
                    for (int j = 0; j < 1000; j++) {
                        kept.add(new int[] {j, new byte[1000].length});
                        if (j % 250 == 0) Thread.sleep(1);
                    }
                    return kept.stream().mapToInt(pair -> pair[0]).sum();
                }));
            }
        }
        long total = 0;
        for (var sum : sums) total += sum.get();
        var weak = new WeakReference<>(sums);
        System.gc();
        System.out.println("threads " + total + " " + (weak.get() == sums));

        Path file = Path.of("tour.gz");
        try (var out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write("abc".getBytes());
        }
        byte[] back = new GZIPInputStream(Files.newInputStream(file)).readAllBytes();
        System.out.println("file " + Files.size(file) + " " + Files.isRegularFile(file) + " "
            + HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(back), 0, 4));

        try (var server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            Thread.startVirtualThread(() -> {
                try (var peer = server.accept()) {
                    peer.getOutputStream().write(42);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            try (var client = new Socket(server.getInetAddress(), server.getLocalPort())) {
                System.out.println("socket " + client.getInputStream().read());
            }
        }
        System.out.println(Tour.class.getDeclaredMethod("survives", long.class, double.class, int[].class).invoke(null, 1, 1, null));
    }
}
