// A misused collection or stream throws what it does under java.

import module java.base;

class CollectionFaults {
    static void main(String[] args) throws Exception {
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
        Stream<Integer> used = list.stream();
        used.count();
        List<Runnable> faults = List.of(used::count, () -> list.forEach(list::add), () -> List.of(1).add(2),
                () -> list.get(99), () -> Set.of(1, 1), () -> Optional.empty().get(),
                () -> new TreeSet<Object>(List.of(1, "x")), () -> new ArrayDeque<>().pop(),
                () -> Stream.of("a", "a").collect(Collectors.toMap(s -> s, String::length)));
        for (Runnable fault : faults) {
            try {
                fault.run();
            } catch (RuntimeException e) {
                Values.show("fault", e);
            }
        }
    }
}
