package jaot.link;

import jaot.classfile.ByteCursor;
import jaot.classfile.ParsedClass;
import jaot.exceptions.Faults;
import jaot.exceptions.ModuleAccess;
import java.lang.reflect.Modifier;

/** Access control (JVMS 5.4.4) and the rules for supertypes (JVMS 5.3.5), with HotSpot's messages. */
public final class Access {
    private Access() {}

    static boolean sharePackage(Class<?> first, Class<?> second) {
        return first.getClassLoader() == second.getClassLoader()
                && first.getPackageName().equals(second.getPackageName());
    }

    private static String placesOf(Class<?> first, Class<?> second) {
        return " (" + Faults.placesOf(first, second) + ")";
    }

    private static boolean isPublic(Class<?> type) {
        return Modifier.isPublic(ClassPatch.of(type).getClassAccessFlagsRaw0());
    }

    private static boolean lists(LinkedClass linked, String attribute, int since, String name) {
        ByteCursor in = linked.file == null ? null : linked.file.find(attribute, since);
        for (int left = in == null ? 0 : in.u2(); left > 0; left--) {
            if (linked.file.pool.className(in.u2()).equals(name)) {
                return true;
            }
        }
        return false;
    }

    /** A class whose claim is not confirmed is its own host. */
    static Class<?> findNestHost(LinkedClass member) {
        try {
            if (member.file == null) {
                // The compiler names a synthetic class after the class that it was made for.
                int suffix = member.name.lastIndexOf("$$");
                return suffix < 0 ? member.type
                                  : LinkedClass.of(member.load(member.name.substring(0, suffix))).nestHost();
            }
            ByteCursor claim = member.file.find("NestHost", ParsedClass.JAVA_11);
            Class<?> host = claim == null ? null : member.load(member.file.pool.className(claim.u2()));
            return host != null && sharePackage(host, member.type)
                            && lists(LinkedClass.of(host), "NestMembers", ParsedClass.JAVA_11, member.name)
                    ? host
                    : member.type;
        } catch (LinkageError noHost) {
            return member.type;
        }
    }

    static void checkClass(LinkedClass user, Class<?> type) {
        Class<?> element = type;
        while (element.isArray()) {
            element = element.getComponentType();
        }
        if (user.isTrusted || element.isPrimitive() || sharePackage(user.type, element)) {
            return;
        }
        if (!isPublic(element)) {
            throw new IllegalAccessError("failed to access class " + element.getName() + " from class "
                                         + user.type.getName() + placesOf(element, user.type));
        }
        ModuleAccess.require("", user.type, element);
    }

    private static boolean canUse(LinkedClass user, Class<?> named, LinkedMember member) {
        LinkedClass owner = member.owner;
        if (member.is(Modifier.PUBLIC) || owner == user || user.isTrusted
                || named.isArray() && member.name.equals("clone")) {
            return true;
        }
        if (member.is(Modifier.PRIVATE)) {
            return user.nestHost() == owner.nestHost();
        }
        return owner.sharesPackageWith(user.type)
                || member.is(Modifier.PROTECTED) && owner.type.isAssignableFrom(user.type)
                           && (member.isStatic() || user.type.isAssignableFrom(named)
                                   || named.isAssignableFrom(user.type));
    }

    static void checkMember(LinkedClass user, Class<?> named, LinkedMember member) {
        if (!canUse(user, named, member)) {
            throw new IllegalAccessError(
                    "class " + user.type.getName() + " tried to access "
                    + (member.is(Modifier.ABSTRACT) ? "abstract " : "")
                    + (member.is(Modifier.PROTECTED)      ? "protected "
                            : member.is(Modifier.PRIVATE) ? "private "
                                                          : "")
                    + (member instanceof LinkedMethod method
                                    ? "method " + method.quoted()
                                    : "field " + member.owner.type.getName() + "." + member.name)
                    + placesOf(user.type, member.owner.type));
        }
    }

    public static void checkAssignment(LinkedMethod writer, LinkedField field) {
        if (!field.is(Modifier.FINAL)) {
            return;
        }
        String initializer = field.isStatic() ? "<clinit>" : "<init>";
        String place =
                field.owner != writer.owner
                        ? "class (" + writer.owner.type.getName() + ") than the field's declaring class"
                : !writer.name.equals(initializer) && writer.owner.file.version >= ParsedClass.JAVA_9
                        ? "method (" + writer.name + ") than the initializer method " + initializer + " "
                        : null;
        if (place != null) {
            throw new IllegalAccessError("Update to " + (field.isStatic() ? "static" : "non-static")
                                         + " final field " + field.owner.type.getName() + "." + field.name
                                         + " attempted from a different " + place);
        }
    }

    /** For a class that has no record yet. */
    static void checkSupertype(LinkedClass linked, Class<?> supertype) {
        Class<?> type = linked.type;
        checkSealing(linked, LinkedClass.of(supertype));
        if (sharePackage(type, supertype)) {
            return;
        }
        if (!isPublic(supertype)) {
            throw new IllegalAccessError(
                    "class " + type.getName() + " cannot access its "
                    + (supertype.isInterface()                              ? "superinterface "
                            : Modifier.isAbstract(supertype.getModifiers()) ? "abstract superclass "
                                                                            : "superclass ")
                    + supertype.getName() + placesOf(type, supertype));
        }
        ModuleAccess.checkSupertype(type, supertype);
    }

    private static String inModule(Class<?> type) {
        Module module = type.getModule();
        return " is in module '" + (module.isNamed() ? module.getName() : "unnamed module") + "' with loader "
                + Faults.nameOf(type.getClassLoader());
    }

    private static String inPackage(Class<?> type) {
        String name = type.getPackageName();
        return " is in package '" + (name.isEmpty() ? "unnamed" : name.replace('.', '/'))
                + "' with classloader " + Faults.nameOf(type.getClassLoader());
    }

    private static void checkSealing(LinkedClass linked, LinkedClass supertype) {
        if (supertype.file == null
                || supertype.file.find("PermittedSubclasses", ParsedClass.JAVA_17) == null) {
            return;
        }
        String name = linked.type.getName();
        String sealed = supertype.type.getName();
        if (linked.type.getModule() != supertype.type.getModule()) {
            throw new IncompatibleClassChangeError("Failed same module check: subclass " + name
                                                   + inModule(linked.type) + ", and sealed class " + sealed
                                                   + inModule(supertype.type));
        }
        if (!Modifier.isPublic(linked.flags) && !linked.sharesPackageWith(supertype.type)) {
            throw new IncompatibleClassChangeError("Failed same package check: non-public subclass " + name
                                                   + inPackage(linked.type) + ", and sealed class " + sealed
                                                   + inPackage(supertype.type));
        }
        if (!lists(supertype, "PermittedSubclasses", ParsedClass.JAVA_17, linked.name)) {
            throw new IncompatibleClassChangeError("Failed listed permitted subclass check: class " + name
                                                   + " is not a permitted subclass of " + sealed);
        }
    }

    /**
     * `inherited` is the method of a superclass that has the name and the descriptor of one of this class.
     */
    static void checkOverride(LinkedClass linked, LinkedMethod inherited) {
        if (inherited.is(Modifier.FINAL) && !inherited.is(Modifier.PRIVATE)
                && (inherited.is(Modifier.PUBLIC | Modifier.PROTECTED)
                        || inherited.owner.sharesPackageWith(linked.type))) {
            throw new IncompatibleClassChangeError(
                    "class " + linked.type.getName() + " overrides final method "
                    + inherited.owner.type.getName() + "." + inherited.name + inherited.descriptor);
        }
    }
}
