package jaot.bootstrap;

import jaot.abi.Intrinsics;
import jaot.classfile.ConstantPool;
import jaot.classfile.Declaration;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;
import jaot.link.LinkedClass;
import jaot.link.LinkedField;
import jaot.link.LinkedMethod;
import jaot.link.NewClass;
import jaot.objects.Allocation;
import java.io.Serializable;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import jdk.internal.misc.Unsafe;

/** What LambdaMetafactory would link: a hidden class whose methods are LambdaBodies. */
final class Lambdas {
    // The positions of the static arguments.
    private static final int ERASED_TYPE = 0;
    private static final int IMPLEMENTATION = 1;
    private static final int SPECIFIC_TYPE = 2;
    private static final int FLAGS = 3;

    private final CallSites.Site site;
    private final ConstantPool pool;
    private final int handleKind;
    /** The index of the constant that names the implementation. */
    private final int reference;
    /** The types of the captured values, and then the interface. */
    private final Class<?>[] factory;
    private final ArrayList<Class<?>> interfaces = new ArrayList<>();
    /** Of the interface's method and its bridges. */
    private final ArrayList<String> descriptors = new ArrayList<>();
    private boolean isSerializable;

    private Lambdas(CallSites.Site site) {
        this.site = site;
        pool = site.pool();
        handleKind = pool.first(site.arguments()[IMPLEMENTATION]);
        reference = pool.second(site.arguments()[IMPLEMENTATION]);
        factory = Constants.classesOf(site.user(), site.descriptor());
        interfaces.add(factory[factory.length - 1]);
        descriptors.add(textAt(ERASED_TYPE));
    }

    /** Null if the site is unusual. */
    static Routine link(CallSites.Site site, boolean hasFlags) {
        if (!site.has(ERASED_TYPE, ConstantPool.METHOD_TYPE)
                || !site.has(IMPLEMENTATION, ConstantPool.METHOD_HANDLE)
                || !site.has(SPECIFIC_TYPE, ConstantPool.METHOD_TYPE)) {
            return null;
        }
        Lambdas lambda = new Lambdas(site);
        int count = hasFlags ? lambda.readFlags() : FLAGS;
        return count == site.arguments().length && lambda.handleKind >= MethodHandleInfo.REF_invokeVirtual
                ? lambda.define()
                : null;
    }

    private String textAt(int position) {
        return pool.text(site.arguments()[position]);
    }

    private int numberAt(int position) {
        return site.has(position, ConstantPool.INTEGER) ? (int)pool.bits(site.arguments()[position]) : -1;
    }

    /** Returns how many arguments altMetafactory would take, or -1 if one is of the wrong kind. */
    private int readFlags() {
        int flags = numberAt(FLAGS);
        int next = FLAGS + 1;
        for (int flag : new int[] {LambdaMetafactory.FLAG_MARKERS, LambdaMetafactory.FLAG_BRIDGES}) {
            boolean isMarker = flag == LambdaMetafactory.FLAG_MARKERS;
            int left = (flags & flag) != 0 ? numberAt(next++) : 0;
            for (; left > 0 && site.has(next, isMarker ? ConstantPool.CLASS : ConstantPool.METHOD_TYPE);
                    left--, next++) {
                if (isMarker && !interfaces.contains(site.constant(next))) {
                    interfaces.add((Class<?>)site.constant(next));
                } else if (!isMarker && !descriptors.contains(textAt(next))) {
                    descriptors.add(textAt(next));
                }
            }
            if (left != 0) {
                return -1;
            }
        }
        isSerializable = (flags & LambdaMetafactory.FLAG_SERIALIZABLE) != 0;
        boolean saysSo = false;
        for (Class<?> each : interfaces) {
            saysSo |= Serializable.class.isAssignableFrom(each);
        }
        if (isSerializable && !saysSo) {
            interfaces.add(Serializable.class);
        }
        return flags < 0 ? -1 : next;
    }

    /** The types of what the implementation takes, the receiver first, and then that of what it gives. */
    private Class<?>[] signatureOf(LinkedMethod implementation) {
        Class<?>[] declared = Constants.classesOf(site.user(), pool.memberDescriptor(reference));
        Class<?> named = site.user().resolver().classAt(pool.first(reference));
        if (implementation.isConstructor()) {
            declared[declared.length - 1] = named;
        }
        if (implementation.isConstructor() || implementation.isStatic()) {
            return declared;
        }
        Class<?>[] all = new Class<?>[1 + declared.length];
        all[0] = named;
        System.arraycopy(declared, 0, all, 1, declared.length);
        return all;
    }

    /** Null if the types do not fit. */
    private LambdaBody bodyFor(String descriptor, LinkedMethod implementation, Class<?>[] taken) {
        Class<?>[] erased = Constants.classesOf(site.user(), descriptor);
        Class<?>[] specific = Constants.classesOf(site.user(), textAt(SPECIFIC_TYPE));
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
        Conversion result =
                erased[count] == void.class ? Conversion.NONE
                                            : Conversion.of(given,
                                                      given.isPrimitive() || erased[count].isPrimitive()
                                                              ? given
                                                              : erased[count],
                                                      erased[count]);
        boolean selects = handleKind != MethodHandleInfo.REF_invokeSpecial && implementation.isOverridable();
        return fits && result != null ? new LambdaBody(implementation, selects, parameters, result) : null;
    }

    private Routine define() {
        LinkedMethod implementation = site.user().resolver().methodAt(reference);
        boolean isUsual = !implementation.isPolymorphic()
                          && implementation.isStatic() == (handleKind == MethodHandleInfo.REF_invokeStatic)
                          && !(implementation.isConstructor()
                                  && Modifier.isAbstract(implementation.owner.type.getModifiers()));
        for (Class<?> each : interfaces) {
            isUsual &= each.isInterface();
        }
        Class<?>[] taken = signatureOf(implementation);
        LambdaBody[] bodies = new LambdaBody[descriptors.size()];
        for (int i = 0; isUsual && i < bodies.length; i++) {
            bodies[i] = bodyFor(descriptors.get(i), implementation, taken);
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
                            serialize(linked, implementation, Values.reference(arguments, 0)));
        }
        linked.initialize();
        if (linked.fields.length == 0) {
            Object only = Allocation.newInstance(linked.type);
            return arguments -> Intrinsics.addressOf(only);
        }
        return arguments -> capture(linked, arguments);
    }

    private NewClass plan() {
        Class<?> host = site.user().type;
        String name = (host.isHidden() ? host.getName().replace('/', '_') : host.getName()).replace('.', '/')
                      + "$$Lambda";
        NewClass plan = new NewClass(name, host.getModule(), Modifier.FINAL | Declaration.SYNTHETIC,
                Object.class, interfaces.toArray(new Class<?>[interfaces.size()]));
        plan.hide(name, host);
        plan.placeBeside(host);
        plan.fields = new Declaration[factory.length - 1];
        for (int i = 0; i < plan.fields.length; i++) {
            plan.fields[i] = new Declaration(
                    Modifier.PRIVATE | Modifier.FINAL, "arg$" + (i + 1), factory[i].descriptorString());
        }
        plan.methods = new Declaration[descriptors.size() + (isSerializable ? 1 : 0)];
        for (int i = 0; i < descriptors.size(); i++) {
            plan.methods[i] = new Declaration(
                    Modifier.PUBLIC | (i == 0 ? 0 : Declaration.BRIDGE), site.name(), descriptors.get(i));
        }
        if (isSerializable) {
            plan.methods[descriptors.size()] = new Declaration(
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

    private SerializedLambda serialize(LinkedClass linked, LinkedMethod implementation, Object lambda) {
        Object[] captured = new Object[linked.fields.length];
        for (int i = 0; i < captured.length; i++) {
            LinkedField field = linked.fields[i];
            captured[i] = Values.box(field.kind, field.read(lambda));
        }
        return new SerializedLambda(site.user().type, interfaces.get(0).getName().replace('.', '/'),
                site.name(), textAt(ERASED_TYPE), handleKind, implementation.owner.name, implementation.name,
                implementation.descriptor, textAt(SPECIFIC_TYPE), captured);
    }
}
