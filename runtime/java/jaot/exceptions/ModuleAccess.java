package jaot.exceptions;

import jaot.gates.Features;
import jaot.link.BuiltInLoaders;
import jaot.security.Signers;
import java.lang.reflect.Proxy;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.loader.ClassLoaders;

/**
 * Access between modules. Compiled code asks here where their declarations do not give it, and where a
 * class that it names might not have loaded.
 */
public final class ModuleAccess {
    /** A module that may use each class. Access is never taken back. */
    private static final ConcurrentHashMap<Class<?>, Module> ALLOWED = new ConcurrentHashMap<>();

    private ModuleAccess() {}

    public static void check(Class<?> user, Class<?> type, Object operand) {
        if (operand == null || ALLOWED.get(type) == user.getModule()) {
            return;
        }
        checkLoading(type);
        require("", user, type);
        // An entry would keep any other loader alive.
        if (BuiltInLoaders.isBuiltIn(user.getClassLoader())
                && BuiltInLoaders.isBuiltIn(type.getClassLoader())) {
            ALLOWED.put(type, user.getModule());
        }
    }

    public static void checkSupertype(Class<?> type, Class<?> supertype) {
        require(supertype.isInterface() ? "superinterface check failed: "
                                        : "superclass access check failed: ",
                type, supertype);
    }

    /** What loading a class of the image would have checked. */
    public static void checkLoading(Class<?> type) {
        while (type.isArray()) {
            type = type.getComponentType();
        }
        if (Features.rivalSigners) {
            Signers.admit(type);
        }
        if (Features.concealedSupertypes) {
            checkSupertypes(type);
        }
    }

    private static void checkSupertypes(Class<?> type) {
        if (type.getClassLoader() != ClassLoaders.appClassLoader() || type.isHidden()
                || Proxy.class.isAssignableFrom(type)) {
            return;
        }
        Class<?> superclass = type.getSuperclass();
        for (Class<?> implemented : type.getInterfaces()) {
            checkSupertypes(implemented);
            checkSupertype(type, implemented);
        }
        if (superclass != null) {
            checkSupertypes(superclass);
            checkSupertype(type, superclass);
        }
    }

    public static void require(String context, Class<?> user, Class<?> type) {
        Module from = user.getModule();
        Module to = type.getModule();
        String reason = !from.canRead(to) ? from + " does not read " + to
                        : !to.isExported(type.getPackageName(), from)
                                ? to + " does not export " + type.getPackageName() + " to " + from
                                : null;
        if (reason != null) {
            throw new IllegalAccessError(context + "class " + user.getName() + " (in " + from
                                         + ") cannot access class " + type.getName() + " (in " + to
                                         + ") because " + reason);
        }
    }
}
