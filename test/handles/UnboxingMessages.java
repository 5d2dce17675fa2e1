// A value that a handle cannot unbox gives the exception and the message that it does under java.
// CHECK: int from Object, null: {{.*}}NullPointerException{{.*}}primitiveConversion
// CHECK: int from Integer, null: {{.*}}NullPointerException{{.*}}Integer.intValue()

import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;

public class UnboxingMessages {
    public static void main(String[] args) {
        Class<?>[] primitives = {int.class, long.class, boolean.class, double.class, float.class, char.class, short.class, byte.class};
        Object[] values = {null, "text", true, 'a', (byte) 3, 300, 5L, 2.5f, -3.5, java.math.BigInteger.TEN};
        for (Class<?> to : primitives) {
            for (Class<?> from : new Class<?>[] {Object.class, methodType(to).wrap().returnType()}) {
                MethodType type = methodType(to, from);
                for (Object value : values) {
                    String label = to + " from " + from.getSimpleName() + ", " + value;
                    Probe.show(label, () -> identity(to).asType(type).invoke(value));
                    Probe.show("result " + label, () -> identity(from).asType(type).invoke(value));
                    Probe.show("explicit " + label, () -> explicitCastArguments(identity(to), type).invoke(value));
                }
            }
        }
        MethodHandle subtract = Targets.SUBTRACT;
        Probe.show("call with Object", () -> (int) subtract.invoke((Object) null, 3));
        Probe.show("call with Integer", () -> (int) subtract.invoke((Integer) null, 3));
        Probe.show("call with Short", () -> (int) subtract.invoke((Short) null, 3));
        Probe.show("spread", () -> subtract.asSpreader(Object[].class, 2).invoke(new Object[] {null, 3}));
        Probe.show("listed", () -> subtract.invokeWithArguments(null, 3));
        Probe.show("bound null", () -> insertArguments(subtract, 0, (Object) null));
        Probe.show("bound text", () -> insertArguments(subtract, 0, "text"));
        Probe.show("bound long", () -> insertArguments(subtract, 0, 5L));
        Probe.show("constant text", () -> constant(int.class, "text"));
        Probe.show("constant null", () -> constant(int.class, null));
    }
}
