// Streams sort, group and gather, and compute no more than their result needs.

import module java.base;

class SequentialStreams {
    record Item(String name, int group, double price) {}

    static void main(String[] args) throws Exception {
        Random random = new Random(2024);
        List<Item> items = IntStream.range(0, 500)
                .mapToObj(i -> new Item("n" + random.nextInt(40), i % 7, random.nextInt(10_000) / 100.0)).toList();
        List<Integer> list = IntStream.range(0, 9).boxed().toList();
        Values.show("stable sort", items.stream().sorted(Comparator.comparing(Item::name)).skip(100).limit(3).toList());
        Values.show("grouping", items.stream().collect(Collectors.groupingBy(Item::group, TreeMap::new,
                Collectors.averagingDouble(Item::price))));
        Values.show("partition", items.stream().collect(Collectors.partitioningBy(i -> i.price() > 90, Collectors.counting())));
        Values.show("statistics", items.stream().mapToDouble(Item::price).summaryStatistics());
        List<Integer> seen = new ArrayList<>();
        Values.show("lazy", Stream.iterate(1, i -> i * 3).peek(seen::add).flatMap(i -> Stream.of(i, -i))
                .filter(i -> i < -50).findFirst(), seen);
        Values.show("gatherers", list.stream().gather(Gatherers.windowSliding(7)).toList(),
                Stream.of("a", "b", "c").gather(Gatherers.scan(() -> "", String::concat)).toList());
    }
}
