import java.util.Arrays;

/** Gathers what a generated program sees into a digest. With an argument, it prints each value. */
final class Run {
    interface Visible {
        void show();
    }

    static int zero;

    private static boolean isTracing;
    private static long digest;
    private static int count;
    private static int turns;

    private Run() {}

    static void start(String[] arguments) {
        isTracing = arguments.length == 1;
        zero = arguments.length / 2;
    }

    static void finish(int seed) {
        System.out.println(seed + " " + count + " " + digest);
        digest = count = turns = 0;
    }

    /** Varies from call to call, and is not negative. */
    static int turn() {
        return (int)(digest >>> 40) + turns++;
    }

    static int next(int value) {
        see(value);
        return value + 1;
    }

    static void see(long value) {
        digest = (digest ^ value) * 0x9E3779B97F4A7C15L + (digest >>> 29) + 1;
        count++;
        if (isTracing) {
            System.out.println(value + " at " + placeOf(new Throwable()));
        }
    }

    static void see(double value) {
        see(Double.doubleToLongBits(value));
    }

    static void see(boolean value) {
        see(value ? 1 : 0);
    }

    static void see(Object value) {
        if (value instanceof Visible visible) {
            visible.show();
        } else if (value instanceof Object[] array) {
            for (Object element : array) {
                see(element);
            }
        } else if (value instanceof Throwable thrown) {
            String text = thrown + " at " + placeOf(thrown);
            if (isTracing) {
                System.out.println(text);
            }
            see(text.hashCode());
        } else if (value instanceof int[] ints) {
            see(Arrays.hashCode(ints));
        } else if (value instanceof long[] longs) {
            see(Arrays.hashCode(longs));
        } else if (value instanceof byte[] bytes) {
            see(Arrays.hashCode(bytes));
        } else if (value instanceof double[] doubles) {
            see(Arrays.hashCode(doubles));
        } else {
            see(value == null ? -1 : value.hashCode());
        }
    }

    private static String placeOf(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().startsWith("P")) {
                return frame.getMethodName() + ":" + frame.getLineNumber();
            }
        }
        return "nowhere";
    }
}
