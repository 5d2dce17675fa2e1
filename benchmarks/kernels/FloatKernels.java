/** Scalar floating point: gravity between objects, an escape-time fractal and a stencil. */
public class FloatKernels {
    static final class Body {
        double x, y, vx, vy, mass;
    }

    static double gravity(int count, int steps) {
        Body[] bodies = new Body[count];
        for (int i = 0; i < count; i++) {
            Body b = bodies[i] = new Body();
            b.x = i * 37 % 101;
            b.y = i * 59 % 103;
            b.mass = 1 + i % 7;
        }
        for (int step = 0; step < steps; step++) {
            for (int i = 0; i < count; i++) {
                Body a = bodies[i];
                for (int j = i + 1; j < count; j++) {
                    Body b = bodies[j];
                    double dx = b.x - a.x, dy = b.y - a.y;
                    double squared = dx * dx + dy * dy + 0.5;
                    double pull = 0.01 / (squared * Math.sqrt(squared));
                    a.vx += dx * pull * b.mass;
                    a.vy += dy * pull * b.mass;
                    b.vx -= dx * pull * a.mass;
                    b.vy -= dy * pull * a.mass;
                }
            }
            for (Body b : bodies) {
                b.x += 0.01 * b.vx;
                b.y += 0.01 * b.vy;
            }
        }
        double energy = 0;
        for (Body b : bodies) {
            energy += b.mass * (b.vx * b.vx + b.vy * b.vy);
        }
        return energy;
    }

    static long fractal(int size) {
        long total = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                double cr = 2.5 * column / size - 2, ci = 2.5 * row / size - 1.25, zr = 0, zi = 0;
                int n = 0;
                for (; n < size && zr * zr + zi * zi < 4; n++) {
                    double next = zr * zr - zi * zi + cr;
                    zi = 2 * zr * zi + ci;
                    zr = next;
                }
                total += n;
            }
        }
        return total;
    }

    static double relax(int size) {
        double[][] grid = new double[size][size];
        for (int i = 0; i < size; i++) {
            grid[0][i] = grid[i][0] = 1 + Math.floor(i / 9.0);
            grid[i][size / 2] += Math.abs(size / 3 - i);
        }
        for (int sweep = 0; sweep < size * 2; sweep++) {
            for (int i = 1; i < size - 1; i++) {
                for (int j = 1; j < size - 1; j++) {
                    double around = grid[i - 1][j] + grid[i + 1][j] + grid[i][j - 1] + grid[i][j + 1];
                    grid[i][j] = 0.3125 * around - 0.25 * grid[i][j];
                }
            }
        }
        double sum = 0;
        for (double[] row : grid) {
            for (double value : row) {
                sum += value;
            }
        }
        return sum;
    }

    public static void main(String[] args) {
        System.out.println("gravity " + gravity(Integer.parseInt(args[0]), Integer.parseInt(args[1])));
        System.out.println("fractal " + fractal(Integer.parseInt(args[2])));
        System.out.println("relax " + relax(Integer.parseInt(args[3])));
    }
}
