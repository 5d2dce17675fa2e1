// A large array is zero whatever its memory held.
// CHECK: zeroed: true

import java.util.Random;

public class LargeArraysZeroed {
    static boolean areZeroed(Random random) {
        for (int round = 0; round < 300; round++) {
            byte[] bytes = new byte[2000 + random.nextInt(round % 3 == 0 ? 1 << 21 : 9000)];
            // Some pages stay untouched.
            boolean writes = true;
            for (int i = 0; i < bytes.length; i++) {
                if (i % 4096 == 0) writes = random.nextBoolean();
                if (writes && bytes[i]-- != 0) return false;
            }
        }
        return true;
    }

    public static void main(String[] args) {
        System.out.println("zeroed: " + areZeroed(new Random(1)));
    }
}
