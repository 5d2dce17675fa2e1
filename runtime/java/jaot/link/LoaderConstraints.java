package jaot.link;

import jaot.classfile.Descriptors;
import jaot.exceptions.Faults;
import jaot.reflect.ClassNames;
import java.lang.ref.WeakReference;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import jdk.internal.loader.ClassLoaders;

/**
 * JVMS 5.3.4: where code of two loaders shares a descriptor, each name in it must mean one class to both.
 * Otherwise one could pass off an object of its own class as one of the other's. The JDK's three loaders
 * count as one, since they never differ on a name.
 */
final class LoaderConstraints {
    /** Loaders that must agree on a name. */
    static final class Group {
        /** Weak, since the group may outlive the loader that has defined the class. */
        private WeakReference<Class<?>> known;
        /** Set once this has been merged into another. */
        Group successor;

        /** Null unless one of the loaders has a class of that name. */
        Class<?> type() {
            return known == null ? null : known.get();
        }

        void agreeOn(Class<?> typeOrNull) {
            if (typeOrNull != null && type() == null) {
                known = new WeakReference<>(typeOrNull);
            }
        }
    }

    private LoaderConstraints() {}

    private static ClassLoader representative(ClassLoader loader) {
        return BuiltInLoaders.isBuiltIn(loader) ? ClassLoaders.appClassLoader() : loader;
    }

    private static boolean differ(LinkedClass first, LinkedClass second) {
        return representative(first.type.getClassLoader()) != representative(second.type.getClassLoader());
    }

    static void requireForUse(LinkedClass user, LinkedMember member) {
        String clash = differ(user, member.owner) ? join(member.descriptor, user, member.owner) : null;
        if (clash != null) {
            throw violation(
                    "when resolving "
                            + (member instanceof LinkedMethod method ? "method " + method.quoted()
                                                                     : "field \"" + member.name + "\""),
                    user, member.owner, clash);
        }
    }

    /** Covers each method that an instance could select for one that a class of another loader declares. */
    static void requireForOverrides(LinkedClass linked) {
        ArrayList<Class<?>> supertypes = Lookups.allInterfaces(linked.type);
        boolean hasOtherLoaders = false;
        for (LinkedClass each = linked.superclass(); each != null; each = each.superclass()) {
            supertypes.add(each.type);
        }
        for (Class<?> each : supertypes) {
            hasOtherLoaders |=
                    representative(each.getClassLoader()) != representative(linked.type.getClassLoader());
        }
        for (int i = 0; hasOtherLoaders && i < supertypes.size(); i++) {
            for (LinkedMethod declared : LinkedClass.of(supertypes.get(i)).methods) {
                if (!declared.is(Modifier.STATIC | Modifier.PRIVATE) && !declared.isConstructor()
                        && namesAnyClass(declared.descriptor)) {
                    requireForOverride(linked, declared);
                }
            }
        }
    }

    private static void requireForOverride(LinkedClass linked, LinkedMethod declared) {
        // A class may implement an interface with a method that it inherits.
        LinkedMethod found = declared.owner.isInterface()
                                     ? Lookups.findMethod(linked, declared.name, declared.descriptor)
                                     : linked.findMethod(declared.name, declared.descriptor);
        String clash =
                found != null && differ(found.owner, declared.owner) && Lookups.canOverride(found, declared)
                        ? join(declared.descriptor, found.owner, declared.owner)
                        : null;
        if (clash != null) {
            throw violation(
                    "when selecting overriding method " + found.quoted(), found.owner, declared.owner, clash);
        }
    }

    private static LinkageError violation(String action, LinkedClass first, LinkedClass second, String name) {
        return new LinkageError("loader constraint violation: " + action + " the class loaders of "
                                + first.type.getName() + " and " + second.type.getName()
                                + " have different Class objects for the type " + name.replace('.', '/')
                                + " used in the signature (" + Faults.placesOf(first.type, second.type)
                                + ")");
    }

    /** Only the JDK's loaders can define a class under "java/". */
    private static boolean namesAnyClass(String descriptor) {
        for (int at = descriptor.indexOf('L'); at >= 0;
                at = descriptor.indexOf('L', descriptor.indexOf(';', at))) {
            if (!descriptor.startsWith("java/", at + 1)) {
                return true;
            }
        }
        return false;
    }

    /** Returns a name on which the loaders already differ, or null. */
    private static String join(String descriptor, LinkedClass first, LinkedClass second) {
        for (int at = descriptor.indexOf('L'); at >= 0;
                at = descriptor.indexOf('L', descriptor.indexOf(';', at))) {
            if (!descriptor.startsWith("java/", at + 1)) {
                String name =
                        Descriptors.sourceName(descriptor.substring(at, descriptor.indexOf(';', at) + 1));
                if (!join(name, representative(first.type.getClassLoader()),
                            representative(second.type.getClassLoader()))) {
                    return name;
                }
            }
        }
        return null;
    }

    private static Class<?> loadedBy(ClassLoader loader, String name) {
        return loader == ClassLoaders.appClassLoader() ? findBuiltIn(name) : Loaders.recorded(loader, name);
    }

    /** Compiled code takes every class of the image for loaded. */
    private static Class<?> findBuiltIn(String name) {
        Class<?> type = ClassNames.findInImage(name);
        return type != null ? type : Loaders.recorded(BuiltInLoaders.definerOf(name), name);
    }

    private static synchronized boolean join(String name, ClassLoader firstLoader, ClassLoader secondLoader) {
        Class<?> firstType = loadedBy(firstLoader, name);
        if (firstType != null && firstType == loadedBy(secondLoader, name)) {
            return true;
        }
        Group first = groupOf(name, firstLoader);
        Group second = groupOf(name, secondLoader);
        Class<?> agreed = second.type();
        if (agreed != null && first.type() != null && first.type() != agreed) {
            return false;
        }
        if (first != second) {
            first.agreeOn(agreed);
            second.successor = first;
        }
        return true;
    }

    private static Group groupOf(String name, ClassLoader loader) {
        Group group = Loaders.of(loader).constraints.get(name);
        if (group == null) {
            group = new Group();
            group.agreeOn(loadedBy(loader, name));
        }
        while (group.successor != null) {
            group = group.successor;
        }
        Loaders.of(loader).constraints.put(name, group);
        return group;
    }

    /** Before the loader is recorded for the class. The caller holds the lock. */
    static void admit(ClassLoader loader, String name, Class<?> type) {
        if (!Loaders.of(representative(loader)).constraints.containsKey(name)) {
            return;
        }
        Group group = groupOf(name, representative(loader));
        Class<?> agreed = group.type();
        if (agreed != null && agreed != type) {
            throw new LinkageError("loader constraint violation: loader " + Faults.nameOf(loader)
                                   + " wants to load class " + name
                                   + ". A different class with the same name was previously loaded by "
                                   + Faults.nameOf(agreed.getClassLoader()) + ". (" + name + " is in "
                                   + Faults.placeOf(agreed) + ")");
        }
        group.agreeOn(type);
    }
}
