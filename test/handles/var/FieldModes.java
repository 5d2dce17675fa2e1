// The access modes of a var handle, on fields of several types.
// CHECK: int: true 6 10 11

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

public class FieldModes {
    int count;
    boolean flag;
    String text;

    public static void main(String[] args) throws Exception {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        VarHandle count = lookup.findVarHandle(FieldModes.class, "count", int.class);
        VarHandle flag = lookup.findVarHandle(FieldModes.class, "flag", boolean.class);
        VarHandle text = lookup.findVarHandle(FieldModes.class, "text", String.class);
        FieldModes main = new FieldModes();

        count.setRelease(main, 5);
        System.out.println("int: " + count.compareAndSet(main, 5, 6) + " " + (int) count.getAndAdd(main, 4) + " "
                + (int) count.getAndBitwiseOr(main, 1) + " " + (int) count.compareAndExchange(main, 0, 1));
        System.out.println("boolean: " + (boolean) flag.getAndSet(main, true) + " " + (boolean) flag.getVolatile(main));
        System.out.println("reference: " + text.compareAndSet(main, null, "a") + " " + (String) text.getAcquire(main));
    }
}
