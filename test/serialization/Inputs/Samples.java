import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.util.*;
import java.util.function.*;

/** An object for each way in which a class can take part in serialization. */
class Samples {
    enum Shape { ROUND, SQUARE {} }

    record Point(int x, String label, double scale) implements Serializable {
        Point {
            if (x < 0) throw new IllegalArgumentException("negative");
        }
    }

    abstract static class Top { int origin = 1; }
    static class Base extends Top {}

    /** Its serialVersionUID is computed, and counts the initialiser. */
    static class Ring extends Base implements Serializable {
        static final List<String> NAMES = new ArrayList<>();
        final String name;
        Ring next = this;
        transient int cached = 9;

        Ring(String name) { this.name = name; origin = 2; }

        public String toString() {
            return "Ring " + name + " origin " + origin + " cached " + cached + " closed " + (next == this);
        }
    }

    static class Renamed implements Serializable {
        private static final long serialVersionUID = 5;
        private static final ObjectStreamField[] serialPersistentFields = {new ObjectStreamField("old", long.class)};
        long cents = 1250;

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.putFields().put("old", cents);
            out.writeFields();
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            cents = in.readFields().get("old", 0L);
        }

        public String toString() { return "Renamed " + cents; }
    }

    public static class Packed implements Externalizable {
        int value;
        public Packed() {}
        Packed(int value) { this.value = value; }
        public void writeExternal(ObjectOutput out) throws IOException { out.writeByte(value); }
        public void readExternal(ObjectInput in) throws IOException { value = in.readByte(); }
        public String toString() { return "Packed " + value; }
    }

    static class Resolving {
        Object readResolve() { return "the only one"; }
    }

    static class Single extends Resolving implements Serializable {}

    static class Unmade implements Serializable {
        int count;
        URI place;
        List<String> names;
        public String toString() { return "Unmade " + count + " " + place + " " + names; }
    }

    interface Greeter { String greet(); }

    record Handler(String text) implements InvocationHandler, Serializable {
        public Object invoke(Object proxy, Method method, Object[] arguments) { return text; }
    }

    static Object[] values() {
        int step = 5;
        return new Object[] {new Point(3, "p", 0.5), Shape.SQUARE, new Ring("a"), new Renamed(), new Packed(7),
                new Single(), new int[][] {{1, 2}, {3}}, Unmade.class,
                new TreeMap<>(Map.of("a", List.of(1L), "b", Set.of(2.5))),
                (IntUnaryOperator & Serializable) x -> x + step, Map.Entry.comparingByKey(),
                Proxy.newProxyInstance(Samples.class.getClassLoader(), new Class<?>[] {Greeter.class},
                        new Handler("hello"))};
    }

    static void write(Object value, OutputStream sink) throws IOException {
        try (var out = new ObjectOutputStream(sink)) {
            out.writeObject(value);
        }
    }

    @SuppressWarnings("unchecked")
    static Object describe(Object value) {
        return switch (value) {
            case Greeter greeter -> "proxy " + greeter.greet();
            case IntUnaryOperator function -> "lambda " + function.applyAsInt(10);
            case Comparator<?> order -> "compares " + ((Comparator<Object>)order).compare(Map.entry(1, 9), Map.entry(2, 0));
            case Object[] array -> Arrays.deepToString(array);
            default -> value;
        };
    }

    static void print(InputStream source) throws IOException, ClassNotFoundException {
        for (Object value : (Object[])new ObjectInputStream(source).readObject()) {
            System.out.println(describe(value));
        }
    }

    static byte[] bytes(Object value) throws IOException {
        var bytes = new ByteArrayOutputStream();
        write(value, bytes);
        return bytes.toByteArray();
    }
}
