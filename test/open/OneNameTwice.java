// The same bytes in two loaders are two classes, each with its own statics.
public class OneNameTwice {
    public static class Counter implements java.util.function.IntSupplier {
        static int count = 10;

        @Override public int getAsInt() { return ++count; }
    }

    public static void main(String[] arguments) throws Exception {
        String name = "OneNameTwice$Counter";
        java.util.function.IntSupplier first = new Reloader("first", name).make(name), second = new Reloader("second", name).make(name);
        System.out.println(first.getAsInt() + " " + first.getAsInt() + " " + second.getAsInt() + " " + new Counter().getAsInt());
        System.out.println(first.getClass() == second.getClass());
        Object[] array = (Object[]) java.lang.reflect.Array.newInstance(first.getClass(), 1);
        System.out.println(array.getClass().getName() + " " + array.getClass().getClassLoader().getName());
        Probe.attempt("own", () -> array[0] = first);
        Probe.attempt("other", () -> array[0] = second);
        try {
            System.out.println((Counter) first);
        } catch (ClassCastException failure) {
            System.out.println(Reloader.plain(failure.getMessage()));
        }
    }
}
