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
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodType;
import java.lang.invoke.RunTimeLinks;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import jdk.internal.misc.Unsafe;

/**
 * What LambdaMetafactory would generate: a hidden class whose methods call the implementation. Each array of
 * classes here is a signature: the types of the parameters, and then that of the result.
 */
public final class LambdaClass {
    /** The implementation, as a serialized lambda names it. */
    private record Target(int kind, String owner, String name, String descriptor) {}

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
        for (Class<?> each : interfaces) {
            isUsual &= each.isInterface();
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
        return finish(linked,
                new Target(kind, implementation.owner.name, implementation.name, implementation.descriptor));
    }

    /** For a request that the JDK has checked, however unusual. A call is slower than with `define`. */
    public Routine defineThroughHandle(MethodHandle implementation, MethodHandleInfo described) {
        Class<?>[] captured = Arrays.copyOf(factory, factory.length - 1);
        MethodHandle checking = implementation.asFixedArity().asType(typeOf(captured, specific));
        LinkedClass linked = plan().create();
        for (int i = 0; i < signatures.size(); i++) {
            MethodType type = typeOf(captured, signatures.get(i));
            MethodHandle erased = checking.asType(type);
            String kinds = linked.methods[i].kinds();
            linked.methods[i].body = arguments -> {
                Object[] given = Values.boxAll(kinds, arguments, 1);
                Object[] all = Arrays.copyOf(
                        capturedBy(linked, Values.reference(arguments, 0)), captured.length + given.length);
                System.arraycopy(given, 0, all, captured.length, given.length);
                return Values.unbox(
                        kinds.charAt(kinds.length() - 1), RunTimeLinks.invoke(erased, type, true, all));
            };
        }
        return finish(
                linked, new Target(described.getReferenceKind(),
                                described.getDeclaringClass().getName().replace('.', '/'),
                                described.getName(), described.getMethodType().toMethodDescriptorString()));
    }

    private static MethodType typeOf(Class<?>[] captured, Class<?>[] signature) {
        int count = signature.length - 1;
        return MethodType.methodType(signature[count], Arrays.copyOf(signature, count))
                .insertParameterTypes(0, captured);
    }

    private Routine finish(LinkedClass linked, Target target) {
        if (isSerializable) {
            linked.methods[signatures.size()].body = arguments
                    -> Intrinsics.addressOf(
                            serialize(target, capturedBy(linked, Values.reference(arguments, 0))));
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
        boolean saysSerializable = false;
        for (Class<?> each : interfaces) {
            saysSerializable |= Serializable.class.isAssignableFrom(each);
        }
        if (isSerializable && !saysSerializable) {
            interfaces.add(Serializable.class);
        }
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

    private static Object[] capturedBy(LinkedClass linked, Object lambda) {
        Object[] captured = new Object[linked.fields.length];
        for (int i = 0; i < captured.length; i++) {
            LinkedField field = linked.fields[i];
            captured[i] = Values.box(field.kind, field.read(lambda));
        }
        return captured;
    }

    private SerializedLambda serialize(Target target, Object[] captured) {
        return new SerializedLambda(host, interfaces.get(0).getName().replace('.', '/'), name,
                descriptorOf(signatures.get(0)), target.kind, target.owner, target.name, target.descriptor,
                descriptorOf(specific), captured);
    }
}
