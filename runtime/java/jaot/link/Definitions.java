package jaot.link;

import jaot.abi.Intrinsics;
import jaot.classfile.Declaration;
import jaot.classfile.FormatCheck;
import jaot.classfile.ParsedClass;
import jaot.exceptions.Faults;
import jaot.reflect.ClassNames;
import jaot.reflect.Unsupported;
import jaot.resources.Archive;
import java.lang.reflect.Modifier;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Objects;
import jdk.internal.misc.VM;

/** Derives a class from its class file (JVMS 5.3.5). */
public final class Definitions {
    // The flags of ClassLoader.defineClass0.
    private static final int NESTMATE = 1;
    private static final int HIDDEN = 2;
    private static final int STRONG = 4;

    /** A class whose supertypes a thread is loading. */
    public record Pending(ClassLoader loader, String name, Pending outer) {}

    private Definitions() {}

    /** For ClassLoader.defineClass and its like. The name may be null. */
    public static Class<?> define(
            ClassLoader loader, String name, byte[] bytes, int offset, int length, ProtectionDomain domain) {
        if (!Intrinsics.isOpenWorld()) {
            throw Unsupported.classDefinition(name);
        }
        return define(loader, null, name, bytes, offset, length, domain, 0, null);
    }

    /** The lookup class may be null, and so may the name unless the class is hidden. */
    public static Class<?> define(ClassLoader loader, Class<?> lookup, String name, byte[] bytes, int offset,
            int length, ProtectionDomain domain, int flags, Object classData) {
        if (offset < 0 || length < 0 || length > Objects.requireNonNull(bytes).length - offset) {
            throw new ArrayIndexOutOfBoundsException();
        }
        boolean isHidden = (flags & HIDDEN) != 0;
        ParsedClass file =
                parse(isHidden ? null : name, Arrays.copyOfRange(bytes, offset, offset + length), false);
        NewClass plan = plan(loader, file, VM.isSystemDomainLoader(loader));
        plan.domain = domain;
        plan.classData = classData;
        plan.position = lookup == null ? 0 : ClassPatch.of(lookup).classPathPosition;
        if (isHidden) {
            plan.hide(name == null ? file.name : name.replace('.', '/'),
                    (flags & NESTMATE) != 0 ? lookup : null);
            plan.isWeak = (flags & STRONG) == 0;
            return plan.create().type;
        }
        String binaryName = file.name.replace('/', '.');
        Class<?> earlier = ClassNames.findInImage(binaryName);
        if (earlier == null || earlier.getClassLoader() != loader) {
            earlier = Loaders.recorded(loader, binaryName);
        }
        if (earlier == null) {
            Class<?> type = plan.create().type;
            earlier = Loaders.record(loader, binaryName, type);
            if (earlier == type) {
                return type;
            }
        }
        String sort = file.isInterface()                ? "interface"
                      : Modifier.isAbstract(file.flags) ? "abstract class"
                                                        : "class";
        throw new LinkageError(
                "loader " + Faults.nameOf(loader) + " attempted duplicate " + sort + " definition for "
                + binaryName + ". (" + binaryName + " is in " + Faults.placeOf(earlier)
                + (BuiltInLoaders.isBuiltIn(loader) ? ""
                                                    : ", parent loader " + Faults.nameOf(loader.getParent()))
                + ")");
    }

    /** The JDK's loaders take no lock, so of the threads that race to define a class, the first wins. */
    static Class<?> defineBuiltIn(Archive archive, String name, byte[] bytes, boolean isOfJdk) {
        NewClass plan = plan(archive.loader, parse(name, bytes, isOfJdk), isOfJdk);
        plan.position = Math.max(archive.position, 0);
        Class<?> type = Loaders.record(archive.loader, name, plan.create().type);
        if (archive.loader != null) {
            ClassLoaderPatch.definePackageOf(type);
        }
        return type;
    }

    private static ParsedClass parse(String name, byte[] bytes, boolean isWellFormed) {
        String expected = name == null ? null : name.replace('.', '/');
        ParsedClass file = new ParsedClass(bytes, expected == null ? "<Unknown>" : expected);
        if ((file.flags & Declaration.MODULE) != 0 && file.version >= ParsedClass.JAVA_9) {
            throw new NoClassDefFoundError(
                    file.name + " is not a class because access_flag ACC_MODULE is set");
        }
        if (!isWellFormed) {
            FormatCheck.run(file);
        }
        if (expected != null && !expected.equals(file.name)) {
            throw new NoClassDefFoundError(expected + " (wrong name: " + file.name + ")");
        }
        return file;
    }

    private static NewClass plan(ClassLoader loader, ParsedClass file, boolean isTrusted) {
        if (file.name.startsWith("java/") && !VM.isSystemDomainLoader(loader)) {
            throw new SecurityException(
                    "Prohibited package name: "
                    + file.name.substring(0, file.name.lastIndexOf('/')).replace('/', '.'));
        }
        ThreadPatch thread = ThreadPatch.of(Thread.currentThread());
        Pending outer = thread.pendingClass;
        for (Pending each = outer; each != null; each = each.outer) {
            if (each.loader == loader && each.name.equals(file.name)) {
                throw new ClassCircularityError(file.name);
            }
        }
        thread.pendingClass = new Pending(loader, file.name, outer);
        try {
            Class<?>[] interfaces = new Class<?>[file.interfaceNames.length];
            for (int i = 0; i < interfaces.length; i++) {
                interfaces[i] = Loaders.load(file.interfaceNames[i], loader);
                if (!interfaces[i].isInterface()) {
                    throw incompatible(file, " can not implement " + interfaces[i].getName()
                                                     + ", because it is not an interface ("
                                                     + interfaces[i].getName() + " is in "
                                                     + Faults.placeOf(interfaces[i]) + ")");
                }
            }
            Class<?> superclass = Loaders.load(file.superName, loader);
            if (superclass.isInterface()) {
                throw incompatible(file, " has interface " + superclass.getName() + " as super class");
            }
            if (Modifier.isFinal(ClassPatch.of(superclass).getClassAccessFlagsRaw0())) {
                throw incompatible(file, " cannot inherit from final class " + superclass.getName());
            }
            return new NewClass(loader, file, superclass, interfaces, isTrusted);
        } finally {
            thread.pendingClass = outer;
        }
    }

    private static IncompatibleClassChangeError incompatible(ParsedClass file, String problem) {
        return new IncompatibleClassChangeError("class " + file.name.replace('/', '.') + problem);
    }
}
