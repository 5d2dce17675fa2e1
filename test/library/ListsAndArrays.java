// Lists, queues and bit sets are rearranged, and arrays sorted and searched, as under java.

import module java.base;

class ListsAndArrays {
    static void main(String[] args) throws Exception {
        Random random = new Random(2024);
        List<Integer> list = new ArrayList<>(IntStream.range(0, 12).boxed().toList());
        Collections.shuffle(list, random);
        list.subList(2, 5).clear();
        Collections.rotate(list, 2);
        PriorityQueue<Integer> heap = new PriorityQueue<>(list);
        Values.show("lists", list, heap.poll(), heap.poll(), new ArrayDeque<>(list).reversed(), new LinkedList<>(list).getLast());
        BitSet bits = new BitSet();
        bits.set(60, 70);
        bits.flip(65, 130);
        Values.show("bits", bits.cardinality(), bits.nextClearBit(60), bits.toLongArray());
        long[] longs = random.longs(20_000).toArray();
        double[] doubles = {0.0, Double.NaN, -0.0, -1, Double.NEGATIVE_INFINITY};
        Arrays.sort(longs);
        Arrays.sort(doubles);
        Values.show("sorted", Arrays.hashCode(longs), Arrays.binarySearch(longs, 0), doubles);
    }
}
