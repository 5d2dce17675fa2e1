// Math's functions have Java's special cases, where C's differ.

public class MathSpecialValues {
    public static void main(String[] args) {
        double[] edges = {Double.NaN, Double.NEGATIVE_INFINITY, -2, -1, -0.0, 0, 1, 2, Double.POSITIVE_INFINITY};
        for (double x : edges) {
            System.out.println((float) Math.exp(x) + " " + (float) Math.log(x) + " " + (float) Math.sin(x)
                + " " + (float) Math.cos(x) + " " + (float) Math.tan(x));
            for (double y : edges) System.out.print(Math.pow(x, y) + " ");
            System.out.println(Math.pow(x, 3) + " " + (float) Math.pow(x, 0.5));
        }
        System.out.println(Math.pow(10, 15) + " " + Math.pow(3, 33) + " " + Math.pow(2, -1074) + " " + Math.exp(710));
    }
}
