import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** HashMap and TreeMap with boxed and record keys. */
public class BoxedMaps {
    record Cell(int row, int column) {}

    static long state;

    static int next(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int)((state >>> 33) % bound);
    }

    static long counts(int keys) {
        Map<Integer, Long> counts = new HashMap<>();
        for (int i = 0; i < keys * 6; i++) {
            counts.merge(next(keys) * 17, (long)i, Long::sum);
            if (i % 5 == 0) {
                counts.remove(next(keys) * 17);
            }
        }
        long sum = 0;
        for (Map.Entry<Integer, Long> entry : counts.entrySet()) {
            sum += entry.getKey() * entry.getValue();
        }
        return sum;
    }

    static long groups(int keys) {
        Map<Cell, List<Integer>> cells = new HashMap<>();
        for (int i = 0; i < keys * 2; i++) {
            cells.computeIfAbsent(new Cell(next(keys / 100), next(30)), c -> new ArrayList<>()).add(i);
        }
        long sum = 0;
        for (int i = 0; i < keys; i++) {
            for (int value : cells.getOrDefault(new Cell(next(keys / 100), next(40)), List.of())) {
                sum += value;
            }
        }
        return sum;
    }

    static long ordered(int keys) {
        TreeMap<Long, Integer> tree = new TreeMap<>();
        long sum = 0;
        for (int i = 0; i < keys; i++) {
            tree.put((long)next(keys * 4), i);
            Map.Entry<Long, Integer> below = tree.floorEntry((long)next(keys * 4));
            sum += below == null ? 1 : below.getValue();
            if (i % 4 == 3) {
                sum ^= tree.pollFirstEntry().getKey();
            }
        }
        return sum + tree.headMap((long)keys * 3).size();
    }

    public static void main(String[] args) {
        int keys = Integer.parseInt(args[0]);
        int rounds = Integer.parseInt(args[1]);
        state = keys;
        long counts = 0, groups = 0, ordered = 0;
        for (int round = 0; round < rounds; round++) {
            counts = counts * 31 + counts(keys);
            groups = groups * 31 + groups(keys);
            ordered = ordered * 31 + ordered(keys);
        }
        System.out.println("counts " + counts);
        System.out.println("groups " + groups);
        System.out.println("ordered " + ordered);
    }
}
