// A static field, and an object of the image, keep what the program stores in them.
// ALSO: JAOT_GC_STRESS=5
// CHECK:      static: value 299
// CHECK-NEXT: image: set 299

import java.util.HashMap;
import java.util.Map;

public class StaticRoots {
    static final Map<Integer, String> table = new HashMap<>();
    static volatile Object sink;

    public static void main(String[] args) {
        for (int i = 0; i < 300; i++) {
            table.put(i, "value " + i);
            Thread.currentThread().setName("set " + i);
        }
        System.gc();
        // These take the place of whatever was wrongly freed.
        for (int i = 0; i < 2000; i++) sink = new byte[i % 300];
        System.out.println("static: " + table.get(299));
        System.out.println("image: " + Thread.currentThread().getName());
    }
}
