import java.util.Arrays;

/** Bounds-checked loops that a compiler can vectorise: a matrix product, maps and reductions. */
public class ArrayLoops {
    static void multiply(double[][] a, double[][] b, double[][] product) {
        int n = a.length;
        for (int i = 0; i < n; i++) {
            double[] out = product[i];
            Arrays.fill(out, 0);
            for (int k = 0; k < n; k++) {
                double factor = a[i][k];
                double[] row = b[k];
                for (int j = 0; j < n; j++) {
                    out[j] += factor * row[j];
                }
            }
        }
    }

    static void blend(float weight, float[] from, float[] into) {
        for (int i = 0; i < from.length; i++) {
            into[i] = into[i] * 0.5f + weight * from[i];
        }
    }

    static int dot(int[] a, int offset, int[] b, int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += a[offset + i] * b[i];
        }
        return sum;
    }

    static void scramble(int[] values, int key) {
        for (int i = 0; i < values.length; i++) {
            values[i] = (values[i] ^ (values[i] >>> 7)) * 5 + key;
        }
    }

    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]), products = Integer.parseInt(args[1]);
        int length = Integer.parseInt(args[2]), passes = Integer.parseInt(args[3]);
        double[][] a = new double[n][n], b = new double[n][n], product = new double[n][n];
        for (int i = 0; i < n * n; i++) {
            a[i / n][i % n] = i % 13 - 6;
            b[i / n][i % n] = i % 11 * 0.25;
        }
        long matrices = 0;
        for (int round = 0; round < products; round++) {
            multiply(a, b, product);
            matrices = matrices * 31 + Arrays.deepHashCode(product);
            a[round % n][round * 7 % n] += 1;
        }
        System.out.println("matrices " + matrices);

        float[] signal = new float[length], mix = new float[length];
        int[] values = new int[length], weights = new int[length];
        for (int i = 0; i < length; i++) {
            signal[i] = i % 97;
            values[i] = i;
            weights[i] = i % 19 - 9;
        }
        long dots = 0;
        double mixed = 0;
        for (int pass = 0; pass < passes; pass++) {
            blend(pass % 5, signal, mix);
            mixed += mix[pass % length];
            scramble(values, pass);
            dots = dots * 31 + dot(values, pass % 16, weights, length - 16);
        }
        System.out.println("mixed " + mixed + " " + Arrays.hashCode(mix));
        System.out.println("dots " + dots);
    }
}
