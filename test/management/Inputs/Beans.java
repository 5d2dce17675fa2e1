import java.util.Arrays;

class Beans {
    static void show(String label, Object... values) {
        System.out.println(label + ": " + Arrays.toString(values));
    }
}
