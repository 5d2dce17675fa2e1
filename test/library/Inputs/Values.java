// Prints several values on one line, and spells out the arrays among them.
final class Values {
    static void show(String label, Object... values) {
        System.out.println(label + ": " + java.util.Arrays.deepToString(values));
    }
}
