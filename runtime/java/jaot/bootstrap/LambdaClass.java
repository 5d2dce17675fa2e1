package jaot.bootstrap;

import jaot.abi.Intrinsics;
import jaot.classfile.Declaration;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;
import jaot.link.LinkedClass;
import jaot.link.LinkedField;
import jaot.link.LinkedMethod;
import jaot.link.NewClass;
import jaot.objects.Allocation;
import java.io.Serializable;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import jdk.internal.misc.Unsafe;

/**
 * What LambdaMetafactory would generate: a hidden class whose methods are LambdaBodies. Each array of classes
 * here is a signature: the types of the parameters, and then that of the result.
 */
public final class LambdaClass {
    private final Class<?> host;
    private final String name;
    /** From the captured values to the interface. */
    private final Class<?>[] factory;
    /** That of the interface's method before erasure. */
    private final Class<?>[] specific;
    private final ArrayList<Class<?>> interfaces = new ArrayList<>();
    /** Of the interface's method and its bridges. */
    private final ArrayList<Class<?>[]> signatures = new ArrayList<>();
    public boolean isSerializable;

    public LambdaClass(
            Class<?> host, String name, Class<?>[] factory, Class<?>[] erased, Class<?>[] specific) {
        this.host = host;
        this.name = name;
        this.factory = factory;
        this.specific = specific;
        interfaces.add(factory[factory.length - 1]);
        signatures.add(erased);
    }

    public void addInterface(Class<?> marker) {
        if (!interfaces.contains(marker)) {
            interfaces.add(marker);
        }
    }

    public void addBridge(Class<?>[] bridge) {
        for (Class<?>[] known : signatures) {
            if (Arrays.equals(known, bridge)) {
                return;
            }
        }
        signatures.add(bridge);
    }

    /**
     * Returns what makes a lambda from its captured values, or null if the request is unusual. `taken` is the
     * signature of the implementation, with its receiver first, and `kind` is that of a method handle for it.
     */
    public Routine define(LinkedMethod implementation, int kind, Class<?>[] taken) {
        boolean isUsual = !implementation.isPolymorphic()
                          && implementation.isStatic() == (kind == MethodHandleInfo.REF_invokeStatic)
                          && !(implementation.isConstructor()
                                  && Modifier.isAbstract(implementation.owner.type.getModifiers()));
        boolean saysSerializable = false;
        for (Class<?> each : interfaces) {
            isUsual &= each.isInterface();
            saysSerializable |= Serializable.class.isAssignableFrom(each);
        }
        if (isSerializable && !saysSerializable) {
            interfaces.add(Serializable.class);
        }
        LambdaBody[] bodies = new LambdaBody[signatures.size()];
        for (int i = 0; isUsual && i < bodies.length; i++) {
            bodies[i] = bodyFor(signatures.get(i), implementation, kind, taken);
            isUsual = bodies[i] != null;
        }
        if (!isUsual) {
            return null;
        }
        LinkedClass linked = plan().create();
        for (int i = 0; i < bodies.length; i++) {
            bodies[i].captured = linked.fields;
            linked.methods[i].body = bodies[i];
        }
        if (isSerializable) {
            linked.methods[bodies.length].body = arguments
                    -> Intrinsics.addressOf(
                            serialize(linked, implementation, kind, Values.reference(arguments, 0)));
        }
        linked.initialize();
        if (linked.fields.length == 0) {
            Object only = Allocation.newInstance(linked.type);
            return arguments -> Intrinsics.addressOf(only);
        }
        return arguments -> capture(linked, arguments);
    }

    /** Null if the types do not fit. */
    private LambdaBody bodyFor(Class<?>[] erased, LinkedMethod implementation, int kind, Class<?>[] taken) {
        int capturedCount = factory.length - 1;
        int count = erased.length - 1;
        boolean fits = specific.length == erased.length && taken.length == capturedCount + erased.length;
        for (int i = 0; fits && i < capturedCount; i++) {
            fits = taken[i].isAssignableFrom(factory[i]);
        }
        Conversion[] parameters = new Conversion[count];
        for (int i = 0; fits && i < count; i++) {
            parameters[i] = Conversion.of(erased[i], specific[i], taken[capturedCount + i]);
            fits = parameters[i] != null;
        }
        Class<?> given = taken[taken.length - 1];
        Class<?> wanted = erased[count];
        Class<?> checked = given.isPrimitive() || wanted.isPrimitive() ? given : wanted;
        Conversion result = wanted == void.class ? Conversion.NONE : Conversion.of(given, checked, wanted);
        boolean selects = kind != MethodHandleInfo.REF_invokeSpecial && implementation.isOverridable();
        return fits && result != null ? new LambdaBody(implementation, selects, parameters, result) : null;
    }

    private static String descriptorOf(Class<?>[] signature) {
        StringBuilder text = new StringBuilder("(");
        for (int i = 0; i < signature.length; i++) {
            text.append(i == signature.length - 1 ? ")" : "").append(signature[i].descriptorString());
        }
        return text.toString();
    }

    private NewClass plan() {
        String className =
                (host.isHidden() ? host.getName().replace('/', '_') : host.getName()).replace('.', '/')
                + "$$Lambda";
        NewClass plan = new NewClass(className, host.getModule(), Modifier.FINAL | Declaration.SYNTHETIC,
                Object.class, interfaces.toArray(new Class<?>[interfaces.size()]));
        plan.hide(className, host);
        plan.placeBeside(host);
        plan.fields = new Declaration[factory.length - 1];
        for (int i = 0; i < plan.fields.length; i++) {
            plan.fields[i] = new Declaration(
                    Modifier.PRIVATE | Modifier.FINAL, "arg$" + (i + 1), factory[i].descriptorString());
        }
        plan.methods = new Declaration[signatures.size() + (isSerializable ? 1 : 0)];
        for (int i = 0; i < signatures.size(); i++) {
            plan.methods[i] = new Declaration(Modifier.PUBLIC | (i == 0 ? 0 : Declaration.BRIDGE), name,
                    descriptorOf(signatures.get(i)));
        }
        if (isSerializable) {
            plan.methods[signatures.size()] = new Declaration(
                    Modifier.PRIVATE | Modifier.FINAL, "writeReplace", "()Ljava/lang/Object;");
        }
        return plan;
    }

    private static long capture(LinkedClass linked, long arguments) {
        Object lambda = Allocation.newInstance(linked.type);
        for (int i = 0; i < linked.fields.length; i++) {
            linked.fields[i].write(lambda, Values.argument(arguments, i));
        }
        Unsafe.getUnsafe().storeStoreFence();
        return Intrinsics.addressOf(lambda);
    }

    private SerializedLambda serialize(
            LinkedClass linked, LinkedMethod implementation, int kind, Object lambda) {
        Object[] captured = new Object[linked.fields.length];
        for (int i = 0; i < captured.length; i++) {
            LinkedField field = linked.fields[i];
            captured[i] = Values.box(field.kind, field.read(lambda));
        }
        return new SerializedLambda(host, interfaces.get(0).getName().replace('.', '/'), name,
                descriptorOf(signatures.get(0)), kind, implementation.owner.name, implementation.name,
                implementation.descriptor, descriptorOf(specific), captured);
    }
}
