// A method handle takes at most 254 slots of arguments.
// CHECK:      254 fits
// CHECK-NEXT: 255 java.lang.IllegalArgumentException

import java.lang.invoke.MethodHandles;
import java.util.Collections;

public class ArityLimit {
    public static void main(String[] args) {
        for (int count = 254; count <= 255; count++) {
            try {
                MethodHandles.dropArguments(MethodHandles.zero(int.class), 0, Collections.nCopies(count, int.class));
                System.out.println(count + " fits");
            } catch (IllegalArgumentException e) {
                System.out.println(count + " " + e);
            }
        }
    }
}
