import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stream pipelines and collectors, and sorting with composed comparators. */
public class StreamQueries {
    enum Region { NORTH, SOUTH, EAST, WEST }

    record Item(int product, int quantity, long price) {}

    record Order(int id, String customer, Region region, List<Item> items) {
        long total() {
            return items.stream().mapToLong(item -> item.quantity() * item.price()).sum();
        }
    }

    static Order order(int id, Random random) {
        List<Item> items = Stream.generate(()
                                                   -> new Item(random.nextInt(300), 1 + random.nextInt(5),
                                                           random.nextInt(9000)))
                                   .limit(1 + random.nextInt(4))
                                   .toList();
        return new Order(id, "customer" + random.nextInt(2000), Region.values()[random.nextInt(4)], items);
    }

    static long query(List<Order> orders, int round) {
        Map<Region, Long> revenue = orders.stream()
                                            .filter(o -> (o.id() + round) % 3 != 0)
                                            .collect(Collectors.groupingBy(Order::region, TreeMap::new,
                                                    Collectors.summingLong(Order::total)));
        long products = orders.stream()
                                .flatMap(o -> o.items().stream())
                                .filter(item -> item.price() < 100 + round)
                                .map(Item::product)
                                .distinct()
                                .count();
        String first = orders.stream()
                               .filter(o -> (o.id() + round) % 4 == 0)
                               .sorted(Comparator.comparing(Order::region)
                                               .thenComparing(Order::customer, Comparator.reverseOrder())
                                               .thenComparingInt(Order::id))
                               .limit(50)
                               .map(o -> o.customer() + o.id())
                               .collect(Collectors.joining(","));
        long squares = IntStream.range(round, orders.size() * 4)
                               .filter(i -> i % 7 != 0)
                               .mapToLong(i -> (long)i * i)
                               .reduce(0, (a, b) -> a ^ (b + a / 3));
        return revenue.toString().hashCode() + products + first.hashCode() + squares;
    }

    public static void main(String[] args) {
        int size = Integer.parseInt(args[0]);
        int rounds = Integer.parseInt(args[1]);
        Random random = new Random(size);
        List<Order> orders = IntStream.range(0, size).mapToObj(id -> order(id, random)).toList();
        long sum = 0;
        for (int round = 0; round < rounds; round++) {
            sum = sum * 31 + query(orders, round);
        }
        System.out.println("queries " + sum);
    }
}
