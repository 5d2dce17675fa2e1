// A variable that will not be read again keeps nothing alive.
// OPTIONS: -Xmx48m
// CHECK:      cleared: true
// CHECK-NEXT: walked: 5000000

import java.lang.ref.WeakReference;

public class DeadVariables {
    static final class Lazy {
        final int value;
        Lazy rest;

        Lazy(int value) {
            this.value = value;
        }

        Lazy tail() {
            return rest != null ? rest : (rest = new Lazy(value + 1));
        }
    }

    static int walk(Lazy list, int count) {
        while (list.value < count) list = list.tail();
        return list.value;
    }

    public static void main(String[] args) {
        Object object = new Object();
        WeakReference<Object> weak = new WeakReference<>(object);
        object = null;
        System.gc();
        System.out.println("cleared: " + (weak.get() == null));
        System.out.println("walked: " + walk(new Lazy(0), 5_000_000));
    }
}
