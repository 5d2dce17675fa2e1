// Two virtual calls with the same code keep their own lines in a trace.
// CHECK: lines differ: true

public class TwinCalls {
    static class Listener {
        int line(Object event) {
            return new Throwable().getStackTrace()[1].getLineNumber();
        }
    }

    static volatile boolean isFirst;
    static volatile Object sink;
    static final Listener[] LISTENERS = {new Listener() {
        int line(Object event) { return new Throwable().getStackTrace()[1].getLineNumber(); }
    }, new Listener() {
        int line(Object event) { return new Exception().getStackTrace()[1].getLineNumber(); }
    }, new Listener() {
        int line(Object event) { return new Error().getStackTrace()[1].getLineNumber(); }
    }, new Listener()};

    static int tell(Listener listener, Object event) {
        if (listener == null) return 0;
        if (isFirst) {
            sink = null;
            return listener.line(event);
        }
        return listener.line(event);
    }

    public static void main(String[] args) {
        boolean differ = true;
        for (Listener listener : LISTENERS) {
            isFirst = true;
            int first = tell(listener, args);
            isFirst = false;
            int second = tell(listener, args);
            System.out.println(first + " " + second);
            differ &= first != second;
        }
        System.out.println("lines differ: " + differ);
    }
}
