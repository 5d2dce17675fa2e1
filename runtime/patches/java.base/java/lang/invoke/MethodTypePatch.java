package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Redirect;
import jaot.annotation.Reset;
import jdk.internal.util.ReferencedKeySet;

@Patch(MethodType.class)
final class MethodTypePatch {
    private static final String WHY =
            "no class is ever unloaded, and the weak table needs streams and a thread";

    @Alias @Reset private static ReferencedKeySet<MethodType> internTable;

    @Redirect(call = "jdk/internal/util/ReferencedKeySet.get", why = WHY)
    static Object findInterned(ReferencedKeySet<?> unused, Object type) {
        return InternedTypes.ALL.get(type);
    }

    @Redirect(call = "jdk/internal/util/ReferencedKeySet.intern", why = WHY)
    static Object addInterned(ReferencedKeySet<?> unused, Object type) {
        Object earlier = InternedTypes.ALL.putIfAbsent(type, type);
        return earlier != null ? earlier : type;
    }
}
