package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.reflect.Method;
import jdk.internal.reflect.Reflection;

@Patch(Reflection.class)
final class AccessChecksPatch {
    @Replace
    static int getClassAccessFlags(Class<?> type) {
        return type.isArray() ? type.getModifiers() : Mirror.mirrorOf(type).getClassAccessFlagsRaw0();
    }

    @Replace
    static boolean areNestMates(Class<?> first, Class<?> second) {
        return first.getNestHost() == second.getNestHost();
    }

    @Replace("reads a flag, so that Method.invoke needs neither the annotation parser nor proxies")
    static boolean isCallerSensitive(Method method) {
        return Members.tableOf(method).has(Members.slotOf(method), MemberTable.CALLER_SENSITIVE);
    }
}
