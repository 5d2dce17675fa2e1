// Prints what an action gives or throws, on a line with a label. Any case may use it.
public final class Probe {
    public interface Value {
        Object get() throws Throwable;
    }

    public interface Action {
        void run() throws Throwable;
    }

    public static void show(String label, Value value) {
        String text;
        try {
            // This spells out an array of any kind.
            text = java.util.Arrays.deepToString(new Object[] {value.get()});
            text = text.substring(1, text.length() - 1);
        } catch (Throwable thrown) {
            text = thrown.toString();
        }
        System.out.println(label + ": " + text);
    }

    public static void attempt(String label, Action action) {
        show(label, () -> {
            action.run();
            return "done";
        });
    }

    // These three leave out an exception's message, for one that holds an address or that jaot words in its own way.

    public static Object briefly(Value value) {
        try {
            return value.get();
        } catch (Throwable thrown) {
            Throwable cause = thrown.getCause();
            return thrown.getClass().getSimpleName() + (cause == null ? "" : " from " + cause.getClass().getSimpleName());
        }
    }

    public static void showBriefly(String label, Value value) {
        show(label, () -> briefly(value));
    }

    public static void attemptBriefly(String label, Action action) {
        showBriefly(label, () -> {
            action.run();
            return "done";
        });
    }
}
