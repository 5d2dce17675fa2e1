// An object does not inherit the identity hash of a dead one, even among survivors, and keeps its own.
// CHECK:      under 1% repeat: true
// CHECK-NEXT: stable: true

import java.util.Arrays;

public class ReusedAddresses {
    public static void main(String[] args) {
        int[] hashes = new int[2_000_000];
        Object[] survivors = new Object[hashes.length / 100];
        for (int i = 0; i < hashes.length; i++) {
            Object object = new Object();
            hashes[i] = object.hashCode();
            if (i % 100 == 0) survivors[i / 100] = object;
        }
        boolean isStable = true;
        for (int i = 0; i < survivors.length; i++) isStable &= survivors[i].hashCode() == hashes[100 * i];
        Arrays.sort(hashes);
        int repeats = 0;
        for (int i = 1; i < hashes.length; i++) repeats += hashes[i] == hashes[i - 1] ? 1 : 0;
        System.out.println("under 1% repeat: " + (repeats < hashes.length / 100));
        System.out.println("stable: " + isStable);
    }
}
