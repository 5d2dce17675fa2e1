package java.lang.invoke;

import jaot.invoke.Code;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The state of what MethodHandleProxies makes. */
final class WrapperInstance {
    final Class<?> type;
    final MethodHandle target;
    private final Map<Method, Code> overloads = new HashMap<>();

    WrapperInstance(Class<?> type, MethodHandle target) {
        this.type = type;
        this.target = target;
        for (Method method : methodsOf(type)) {
            overloads.put(method, Handles.codeOf(target.asType(typeOf(method))));
        }
    }

    /** Those that the handle implements. */
    static List<Method> methodsOf(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Method method : type.getMethods()) {
            if (!Modifier.isAbstract(method.getModifiers())
                    || MethodHandleProxiesPatch.isObjectMethod(method)) {
                continue;
            }
            if (!methods.isEmpty() && !methods.get(0).getName().equals(method.getName())) {
                throw new IllegalArgumentException("not a single-method interface: " + type.getName());
            }
            methods.add(method);
        }
        if (methods.isEmpty()) {
            throw new IllegalArgumentException("no method in : " + type.getName());
        }
        return methods;
    }

    static MethodType typeOf(Method method) {
        return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    }

    Code codeFor(Method method) {
        return overloads.get(method);
    }
}
