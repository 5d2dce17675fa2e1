// Hash, tree and linked maps keep java's order, also where every key collides.

import module java.base;

class Maps {
    record Item(String name, int group, double price) {}

    record Colliding(int id) implements Comparable<Colliding> {
        @Override
        public int hashCode() {
            return 7;
        }

        public int compareTo(Colliding other) {
            return Integer.compare(id, other.id);
        }
    }

    static void main(String[] args) throws Exception {
        Random random = new Random(2024);
        List<Item> items = IntStream.range(0, 500)
                .mapToObj(i -> new Item("n" + random.nextInt(40), i % 7, random.nextInt(10_000) / 100.0)).toList();
        Map<String, Integer> counts = new HashMap<>();
        items.forEach(item -> counts.merge(item.name(), 1, Integer::sum));
        Values.show("hash map", counts);
        Map<Colliding, Integer> bins = new HashMap<>();
        for (int i = 0; i < 200; i++) {
            bins.put(new Colliding(i), i);
        }
        bins.keySet().removeIf(key -> key.id() % 3 == 0);
        Values.show("tree bins", bins.size(), bins.get(new Colliding(100)), bins.get(new Colliding(99)));
        TreeMap<String, Integer> tree = new TreeMap<>(counts);
        Values.show("tree map", tree.floorEntry("n2x"), tree.subMap("n3", "n33"), tree.descendingMap().firstKey());
        LinkedHashMap<Integer, Integer> recent = new LinkedHashMap<>(8, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
                return size() > 3;
            }
        };
        IntStream.of(1, 2, 3, 1, 4, 5, 1).forEach(i -> recent.merge(i, 1, Integer::sum));
        Values.show("access order", recent, recent.reversed());
    }
}
