// A var handle converts values as a method handle does, and refuses those that it can't convert.
// CHECK: conversions: 100.0 100 8
// CHECK: narrowing: java.lang.invoke.WrongMethodTypeException

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

public class ValueConversions {
    int count;
    String text;
    Object any;

    public static void main(String[] args) throws Exception {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        VarHandle count = lookup.findVarHandle(ValueConversions.class, "count", int.class);
        VarHandle text = lookup.findVarHandle(ValueConversions.class, "text", String.class);
        VarHandle any = lookup.findVarHandle(ValueConversions.class, "any", Object.class);
        ValueConversions main = new ValueConversions();

        count.set(main, 'a');
        count.getAndAdd(main, (Object) (short) 3);
        any.set(main, (byte) 8);
        System.out.println("conversions: " + (double) count.get(main) + " " + (Object) count.get(main) + " "
                + (long) any.get(main));

        text.set(main, "a");
        Probe.attemptBriefly("null value", () -> count.set(main, (Integer) null));
        Probe.attempt("wrong receiver", () -> count.set("main", 1));
        Probe.attemptBriefly("wrong wrapper", () -> count.set(main, (Object) 1L));
        Probe.attempt("wrong result", () -> { Integer unused = (Integer) text.get(main); });
        Probe.attempt("narrowing", () -> count.set(main, 1L));
        Probe.attempt("int into a string", () -> text.set(main, 1));
        Probe.attempt("int from a string", () -> { int unused = (int) text.get(main); });
        Probe.attempt("too few arguments", () -> count.set(main));
    }
}
