// A large heap stays whole while threads move its objects about during concurrent traces.
// OPTIONS: -Xmx400m
// ALSO: JAOT_GC_CHECK=1
// CHECK: whole: true

import java.lang.ref.WeakReference;
import java.util.*;

public class MovingGraph {
    static final class Node {
        final long[] payload = new long[20];
        Node next;
        WeakReference<Node> weak;

        Node(long value) {
            Arrays.fill(payload, value);
        }

        boolean isWhole() {
            return payload[0] > 0 && payload[0] == payload[19];
        }
    }

    static volatile boolean isWhole = true;

    static void shuffle(int seed) {
        Random random = new Random(seed);
        Node[] nodes = new Node[40_000];
        for (int i = 0; i < nodes.length; i++) (nodes[i] = new Node(i + 1)).next = new Node(i + 1);
        for (int step = 1; step < 600_000; step++) {
            Node one = nodes[random.nextInt(nodes.length)], other = nodes[random.nextInt(nodes.length)];
            Node moved = one.next;
            one.next = other.next;
            other.next = step % 2 == 0 ? moved : new Node(step);
            Node weak = one.weak == null ? null : one.weak.get();
            if (weak != null && step % 5 == 0) one.next = weak;
            one.weak = new WeakReference<>(moved);
            if (!moved.isWhole() || weak != null && !weak.isWhole()) isWhole = false;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        List<Thread> threads = new ArrayList<>();
        for (int seed : new int[] {1, 2, 3}) threads.add(Thread.ofPlatform().start(() -> shuffle(seed)));
        for (Thread thread : threads) thread.join();
        System.out.println("whole: " + isWhole);
    }
}
