// Math's functions are within one ulp of StrictMath's.
// CHECK: far from StrictMath: 0

import java.util.Random;

public class MathAccuracy {
    static int far;

    static void compare(double ours, double strict) {
        if (Math.abs(ours - strict) > Math.ulp(strict)) far++;
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            double x = Math.scalb(random.nextDouble(), random.nextInt(-5, 9)), y = random.nextDouble(-9, 9);
            compare(Math.exp(x), StrictMath.exp(x));
            compare(Math.log(x), StrictMath.log(x));
            compare(Math.pow(x, y), StrictMath.pow(x, y));
            compare(Math.sin(x), StrictMath.sin(x));
            compare(Math.cos(x), StrictMath.cos(x));
            compare(Math.tan(x), StrictMath.tan(x));
        }
        System.out.println("far from StrictMath: " + far);
    }
}
