// The option -XX:+ExitOnOutOfMemoryError ends the process at the first full heap.
// OPTIONS: -Xmx16m -XX:+ExitOnOutOfMemoryError
// STATUS: 3
// CHECK: Terminating due to java.lang.OutOfMemoryError: Java heap space

import java.util.ArrayList;
import java.util.List;

public class ExitOnFullHeap {
    public static void main(String[] args) {
        for (List<byte[]> hoard = new ArrayList<>();;) {
            hoard.add(new byte[100_000]);
        }
    }
}
