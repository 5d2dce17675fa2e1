import java.util.Random;

/** Evaluates random programs by walking their trees: megamorphic interface calls. */
public class AstInterpreter {
    static final int VARIABLES = 8;

    interface Node {
        long eval(long[] frame);
    }

    record Constant(long value) implements Node {
        public long eval(long[] frame) {
            return value;
        }
    }

    record Load(int slot) implements Node {
        public long eval(long[] frame) {
            return frame[slot];
        }
    }

    record Store(int slot, Node value) implements Node {
        public long eval(long[] frame) {
            return frame[slot] += value.eval(frame);
        }
    }

    record Choice(Node test, Node then, Node otherwise) implements Node {
        public long eval(long[] frame) {
            return (test.eval(frame) & 15) != 0 ? then.eval(frame) : otherwise.eval(frame);
        }
    }

    record Repeat(int times, Node body) implements Node {
        public long eval(long[] frame) {
            long sum = 0;
            for (int i = 0; i < times; i++) {
                sum += body.eval(frame);
            }
            return sum;
        }
    }

    abstract static class Binary implements Node {
        final Node left, right;

        Binary(Node left, Node right) {
            this.left = left;
            this.right = right;
        }

        abstract long apply(long a, long b);

        public long eval(long[] frame) {
            return apply(left.eval(frame), right.eval(frame));
        }
    }

    static Node generate(Random random, int depth) {
        if (depth == 0) {
            return random.nextInt(3) == 0 ? new Constant(random.nextInt(999))
                                          : new Load(random.nextInt(VARIABLES));
        }
        Node a = generate(random, depth - 1), b = generate(random, random.nextInt(depth));
        return switch (random.nextInt(8)) {
            case 0 -> new Store(random.nextInt(VARIABLES), a);
            case 1 -> new Choice(b, a, generate(random, depth - 1));
            case 2 -> new Repeat(2, a);
            case 3 ->
                new Binary(a, b) {
                    long apply(long x, long y) {
                        return x + y;
                    }
                };
            case 4 ->
                new Binary(a, b) {
                    long apply(long x, long y) {
                        return x - y;
                    }
                };
            case 5 ->
                new Binary(a, b) {
                    long apply(long x, long y) {
                        return x * (y | 1);
                    }
                };
            case 6 ->
                new Binary(a, b) {
                    long apply(long x, long y) {
                        return x ^ (y >>> 3);
                    }
                };
            default ->
                new Binary(a, b) {
                    long apply(long x, long y) {
                        return Math.max(x, y);
                    }
                };
        };
    }

    public static void main(String[] args) {
        int programs = Integer.parseInt(args[0]);
        int runs = Integer.parseInt(args[1]);
        Random random = new Random(programs);
        long sum = 0;
        for (int p = 0; p < programs; p++) {
            Node program = generate(random, 10);
            long[] frame = new long[VARIABLES];
            for (int run = 0; run < runs; run++) {
                frame[run % VARIABLES] += run;
                sum = sum * 31 + program.eval(frame);
            }
        }
        System.out.println("results " + sum);
    }
}
