// A weak reference to a large array is not cleared while the array is held.
// CHECK: weakly held: true

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

public class WeakToLarge {
    static boolean staysWhileHeld() {
        List<int[]> held = new ArrayList<>();
        List<WeakReference<int[]>> links = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            held.add(new int[600]);
            held.getLast()[599] = i;
            links.add(new WeakReference<>(held.getLast()));
        }
        System.gc();
        for (int i = 0; i < 4000; i++) held.add(new int[600]);
        for (int i = 0; i < links.size(); i++)
            if (links.get(i).get() != held.get(i) || held.get(i)[599] != i) return false;
        return true;
    }

    public static void main(String[] args) {
        System.out.println("weakly held: " + staysWhileHeld());
    }
}
