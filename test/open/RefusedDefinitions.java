// defineClass refuses what java's does, with the same message.
import java.util.Arrays;

public class RefusedDefinitions {
    public static class Plain {}
    static class Hidden {}
    public static class Heir extends Hidden {}
    public sealed interface Closed permits Member {}
    public static final class Member implements Closed {}

    static void define(String label, String name, byte[] bytes) {
        Reloader loader = new Reloader("own");
        Probe.show(label, () -> {
            try {
                loader.define(name, bytes);
                return loader.define(name, bytes);
            } catch (LinkageError | SecurityException failure) {
                return Reloader.plain(failure);
            }
        });
    }

    static byte[] with(byte[] bytes, int at, int value) {
        byte[] copy = bytes.clone();
        copy[at] = (byte) value;
        return copy;
    }

    public static void main(String[] arguments) {
        String name = "RefusedDefinitions$Plain";
        byte[] bytes = Reloader.bytesOf(name);
        define("twice", name, bytes);
        define("other name", "Other", bytes);
        define("package", "java.lang.Plain", bytes);
        define("empty", name, new byte[0]);
        define("cut", name, Arrays.copyOf(bytes, bytes.length - 3));
        define("longer", name, Arrays.copyOf(bytes, bytes.length + 1));
        define("magic", name, with(bytes, 0, 0));
        define("version", name, with(bytes, 7, 99));
        define("superclass", null, Reloader.bytesOf("RefusedDefinitions$Heir"));
        define("sealed", null, Reloader.bytesOf("RefusedDefinitions$Member"));
    }
}
