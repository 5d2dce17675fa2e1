package sun.reflect.misc;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** How JMX and java.beans call the methods of a bean. */
@Patch(MethodUtil.class)
final class MethodUtilPatch {
    private static final String REASON =
            "The JDK defines a class at run time, to call from outside java.base.";

    @Replace(REASON)
    static Method getTrampoline() {
        return null;
    }

    @Replace(REASON)
    static Object invoke(Method method, Object receiver, Object[] arguments)
            throws InvocationTargetException, IllegalAccessException {
        String owner = method.getDeclaringClass().getName();
        if (owner.equals("java.security.AccessController") || owner.equals("java.lang.reflect.Method")
                || owner.startsWith("java.lang.invoke.")) {
            throw new InvocationTargetException(
                    new UnsupportedOperationException("invocation not supported"));
        }
        return method.invoke(receiver, arguments);
    }
}
