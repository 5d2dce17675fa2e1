// The program goes on after the heap was full.
// OPTIONS: -Xmx16m
// CHECK:      java.lang.OutOfMemoryError: Java heap space
// CHECK-NEXT: java.lang.OutOfMemoryError: Requested array size exceeds VM limit

import java.util.ArrayList;
import java.util.List;

public class AfterFullHeap {
    static volatile Object sink;

    public static void main(String[] args) {
        List<long[]> hoard = new ArrayList<>();
        try {
            while (true) hoard.add(new long[1000]);
        } catch (OutOfMemoryError e) {
            hoard.clear();
            System.out.println(e);
        }
        try {
            sink = new long[Integer.MAX_VALUE];
        } catch (OutOfMemoryError e) {
            System.out.println(e);
        }
        System.out.println("tree: " + Tree.size(Tree.of(10)));
    }
}
