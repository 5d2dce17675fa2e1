// Members of classes that only run-time data names can be called, read and written, as far as access allows.
// ARGS: Box Point
// CHECK: widened: 42
// CHECK: private: java.lang.IllegalAccessException

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;

public class MemberAccess {
    public static void main(String[] args) throws Exception {
        Class<?> box = Class.forName("MemberAccess" + args[0]);
        Object made = box.getDeclaredConstructor().newInstance();
        Method twice = box.getDeclaredMethod("twice", long.class);
        Field items = box.getDeclaredFields()[0];
        Probe.show("widened", () -> twice.invoke(null, (short) 21));
        Probe.show("mismatch", () -> twice.invoke(null, 1.5));
        Probe.showBriefly("null receiver", () -> box.getMethod("toString").invoke(null));
        Probe.show("private", () -> items.get(made));
        items.setAccessible(true);
        items.set(made, List.of(1));
        Probe.show("written", () -> made);
        Probe.show("record field", () -> {
            Field x = Class.forName("MemberAccess" + args[1]).getDeclaredField("x");
            x.setAccessible(true);
            x.set(new MemberAccessPoint(1, 2), 3);
            return x;
        });
        Probe.showBriefly("module", () -> {
            String.class.getDeclaredField("value").setAccessible(true);
            return "opened";
        });
    }
}

final class MemberAccessBox {
    private List<?> items;

    static long twice(long amount) { return 2 * amount; }
    public String toString() { return String.valueOf(items); }
}

record MemberAccessPoint(int x, double y) {}
