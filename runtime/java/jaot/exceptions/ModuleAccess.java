package jaot.exceptions;

import jaot.link.BuiltInLoaders;
import java.util.concurrent.ConcurrentHashMap;

/** Compiled code calls this before it uses a class that its module does not declare as exported. */
public final class ModuleAccess {
    /** A module that may use each class. An export is never taken back. */
    private static final ConcurrentHashMap<Class<?>, Module> ALLOWED = new ConcurrentHashMap<>();

    private ModuleAccess() {}

    @jdk.internal.vm.annotation.Hidden
    public static void check(Class<?> user, Class<?> type, Object operand) {
        Module from = user.getModule();
        if (operand == null || ALLOWED.get(type) == from) {
            return;
        }
        Module to = type.getModule();
        if (!to.isExported(type.getPackageName(), from)) {
            throw new IllegalAccessError("class " + user.getName() + " (in " + from + ") cannot access class "
                                         + type.getName() + " (in " + to + ") because " + to
                                         + " does not export " + type.getPackageName() + " to " + from);
        }
        // An entry would keep any other loader alive.
        if (BuiltInLoaders.isBuiltIn(user.getClassLoader())
                && BuiltInLoaders.isBuiltIn(type.getClassLoader())) {
            ALLOWED.put(type, from);
        }
    }
}
