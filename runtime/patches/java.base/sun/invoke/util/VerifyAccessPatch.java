package sun.invoke.util;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.ClassNames;

@Patch(VerifyAccess.class)
final class VerifyAccessPatch {
    @Replace("a name means one class to the JDK's loaders, so var handles need no lookup by name")
    static boolean ensureTypeVisible(Class<?> type, Class<?> from) {
        return ClassNames.isNamedBy(type, from.getClassLoader());
    }
}
