package jaot.link;

import jaot.classfile.Descriptors;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;

/** Finds members among a class's supertypes (JVMS 5.4.3 to 5.4.6). */
public final class Lookups {
    private Lookups() {}

    /** Each interface once, after those that it extends. */
    static ArrayList<Class<?>> withSuperinterfaces(Class<?>[] interfaces) {
        ArrayList<Class<?>> all = new ArrayList<>();
        addInterfaces(interfaces, all, new HashSet<>());
        return all;
    }

    /** Those that the class implements, directly or through a supertype. */
    static ArrayList<Class<?>> allInterfaces(Class<?> type) {
        ArrayList<Class<?>> all = new ArrayList<>();
        HashSet<Class<?>> seen = new HashSet<>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            addInterfaces(ClassPatch.of(each).getInterfaces0(), all, seen);
        }
        return all;
    }

    private static void addInterfaces(
            Class<?>[] interfaces, ArrayList<Class<?>> all, HashSet<Class<?>> seen) {
        for (Class<?> each : interfaces) {
            if (seen.add(each)) {
                addInterfaces(ClassPatch.of(each).getInterfaces0(), all, seen);
                all.add(each);
            }
        }
    }

    /** Null if there is none. */
    public static LinkedField findField(LinkedClass named, String name, String descriptor) {
        for (LinkedClass owner = named; owner != null; owner = owner.superclass()) {
            LinkedField field = owner.findField(name, descriptor);
            if (field == null) {
                field = findConstant(
                        ClassPatch.of(owner.type).getInterfaces0(), name, descriptor, new HashSet<>());
            }
            if (field != null) {
                return field;
            }
        }
        return null;
    }

    private static LinkedField findConstant(
            Class<?>[] interfaces, String name, String descriptor, HashSet<Class<?>> seen) {
        LinkedField field = null;
        for (int i = 0; field == null && i < interfaces.length; i++) {
            if (seen.add(interfaces[i])
                    && (field = LinkedClass.of(interfaces[i]).findField(name, descriptor)) == null) {
                field = findConstant(ClassPatch.of(interfaces[i]).getInterfaces0(), name, descriptor, seen);
            }
        }
        return field;
    }

    /** Null if there is none. */
    public static LinkedMethod findMethod(LinkedClass named, String name, String descriptor) {
        for (LinkedClass owner = named; owner != null; owner = owner.superclass()) {
            LinkedMethod method = owner.findMethod(name, descriptor);
            boolean isObjectOfInterface = named.isInterface() && owner != named;
            if (method != null
                    && (!isObjectOfInterface || method.is(Modifier.PUBLIC) && !method.isStatic())) {
                return method;
            }
        }
        ArrayList<LinkedMethod> specific = maximallySpecific(named, name, descriptor);
        for (LinkedMethod method : specific) {
            if (!method.is(Modifier.ABSTRACT)) {
                return method;
            }
        }
        return specific.isEmpty() ? null : specific.get(0);
    }

    private static ArrayList<LinkedMethod> maximallySpecific(
            LinkedClass type, String name, String descriptor) {
        ArrayList<LinkedMethod> specific = new ArrayList<>();
        ArrayList<Class<?>> interfaces = allInterfaces(type.type);
        // Backwards, an interface comes before those that it extends.
        for (int i = interfaces.size(); i-- != 0;) {
            boolean isHidden = false;
            for (LinkedMethod found : specific) {
                isHidden |= interfaces.get(i).isAssignableFrom(found.owner.type);
            }
            LinkedMethod method =
                    isHidden ? null : LinkedClass.of(interfaces.get(i)).findMethod(name, descriptor);
            if (method != null && !method.is(Modifier.PRIVATE | Modifier.STATIC)) {
                specific.add(0, method);
            }
        }
        return specific;
    }

    /** JVMS 5.4.5, for two methods of one name and descriptor. */
    static boolean canOverride(LinkedMethod method, LinkedMethod overridden) {
        if (method == overridden) {
            return true;
        }
        if (method.is(Modifier.PRIVATE | Modifier.STATIC)
                || overridden.is(Modifier.PRIVATE | Modifier.STATIC)) {
            return false;
        }
        if (overridden.is(Modifier.PUBLIC | Modifier.PROTECTED)
                || method.owner.sharesPackageWith(overridden.owner.type)) {
            return true;
        }
        for (LinkedClass between = method.owner.superclass(); between != null && between != overridden.owner;
                between = between.superclass()) {
            LinkedMethod step = between.findMethod(method.name, method.descriptor);
            if (step != null && canOverride(step, overridden) && canOverride(method, step)) {
                return true;
            }
        }
        return false;
    }

    static LinkedMethod select(LinkedClass receiver, LinkedMethod resolved) {
        if (!resolved.owner.type.isAssignableFrom(receiver.type)) {
            throw new IncompatibleClassChangeError("Class " + receiver.type.getName()
                                                   + " does not implement the requested interface "
                                                   + resolved.owner.type.getName());
        }
        for (LinkedClass owner = receiver; owner != null; owner = owner.superclass()) {
            LinkedMethod method = owner.findMethod(resolved.name, resolved.descriptor);
            if (method != null && canOverride(method, resolved)) {
                if (method.is(Modifier.ABSTRACT)) {
                    throw noImplementation(receiver, resolved);
                }
                return method;
            }
        }
        LinkedMethod only = null;
        for (LinkedMethod method : maximallySpecific(receiver, resolved.name, resolved.descriptor)) {
            if (!method.is(Modifier.ABSTRACT)) {
                if (only != null) {
                    throw new IncompatibleClassChangeError("Conflicting default methods: " + only.owner.name
                                                           + "." + only.name + " " + method.owner.name + "."
                                                           + method.name);
                }
                only = method;
            }
        }
        if (only == null) {
            throw noImplementation(receiver, resolved);
        }
        return only;
    }

    private static AbstractMethodError noImplementation(LinkedClass receiver, LinkedMethod resolved) {
        LinkedClass owner = resolved.owner;
        return new AbstractMethodError(
                "Receiver class " + receiver.type.getName()
                + " does not define or inherit an implementation of the resolved method '"
                + (resolved.is(Modifier.ABSTRACT) ? "abstract " : "")
                + Descriptors.describeMethod("", resolved.name, resolved.descriptor) + "' of "
                + (owner.isInterface()                     ? "interface "
                        : Modifier.isAbstract(owner.flags) ? "abstract class "
                                                           : "class ")
                + owner.type.getName() + ".");
    }
}
