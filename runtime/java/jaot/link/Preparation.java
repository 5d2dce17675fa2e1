package jaot.link;

import jaot.abi.Intrinsics;
import jaot.classfile.ByteCursor;
import jaot.classfile.ConstantPool;
import jaot.objects.ClassInitialization;
import jaot.verify.Verifier;
import java.lang.reflect.Modifier;
import java.util.ArrayList;

/** Takes a class that was made at run time from loaded to initialised (JVMS 5.4 and 5.5). */
public final class Preparation {
    private Preparation() {}

    /** A class that fails is tried again at its next use, and so throws again. */
    static void link(LinkedClass linked) {
        linkSupertypes(linked.type);
        if (linked.file != null && !linked.isTrusted) {
            Verifier.verify(linked);
            LoaderConstraints.requireForOverrides(linked);
        }
        Class<?>[] first = initializedFirst(linked);
        synchronized (linked) {
            if (!linked.isLinked) {
                assignConstants(linked);
                ClassPatch.of(linked.type).initializedFirst = first;
                linked.isLinked = true;
            }
        }
    }

    /** A class of the image is linked already, unless the build could not verify it. */
    public static void linkIfNeeded(Class<?> type) {
        boolean wasLinking = Linking.set(true);
        try {
            if (LinkedClass.ifNew(type) instanceof LinkedClass linked) {
                linked.link();
            } else if (ClassInitialization.isUnverified(type)) {
                linkSupertypes(type);
                Verifier.verify(LinkedClass.of(type));
                ClassInitialization.noteVerified(type);
            } else {
                ClassInitialization.checkLoadedToVerify(type);
            }
        } finally {
            Linking.set(wasLinking);
        }
    }

    private static void linkSupertypes(Class<?> type) {
        if (type.getSuperclass() != null) {
            linkIfNeeded(type.getSuperclass());
        }
        for (Class<?> implemented : ClassPatch.of(type).getInterfaces0()) {
            linkIfNeeded(implemented);
        }
    }

    /** Does nothing for a class of the image, whose mirror has the address of its initialiser. */
    public static void runInitializer(Class<?> type) {
        LinkedClass linked = LinkedClass.ifNew(type);
        LinkedMethod initializer = linked == null ? null : linked.findMethod("<clinit>", "()V");
        if (initializer != null) {
            initializer.invoke(null, null, true);
        }
    }

    private static void assignConstants(LinkedClass linked) {
        for (LinkedField field : linked.fields) {
            ByteCursor value = field.isStatic() ? field.attributes().find("ConstantValue") : null;
            if (value != null) {
                ConstantPool pool = linked.file.pool;
                int index = value.u2();
                field.write(linked.statics, field.kind == 'L'
                                                    ? Intrinsics.addressOf(pool.text(index).intern())
                                                    : pool.bits(index));
            }
        }
    }

    /** JVMS 5.5, step 7, without those that are initialised already. */
    private static Class<?>[] initializedFirst(LinkedClass linked) {
        if (linked.isInterface()) {
            return null;
        }
        ArrayList<Class<?>> first = new ArrayList<>();
        first.add(linked.type.getSuperclass());
        for (Class<?> implemented :
                Lookups.withSuperinterfaces(ClassPatch.of(linked.type).getInterfaces0())) {
            if (!ClassPatch.of(implemented).initialized && hasCodeForInstances(LinkedClass.of(implemented))) {
                first.add(implemented);
            }
        }
        return first.toArray(new Class<?>[first.size()]);
    }

    private static boolean hasCodeForInstances(LinkedClass linked) {
        for (LinkedMethod method : linked.methods) {
            if (!method.is(Modifier.STATIC | Modifier.ABSTRACT)) {
                return true;
            }
        }
        return false;
    }
}
