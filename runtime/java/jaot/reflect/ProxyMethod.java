package jaot.reflect;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A method of a proxy class. It stands for all of one name and descriptor in the interfaces. */
final class ProxyMethod {
    /** The first of those methods, in the order of the interfaces. */
    final Method declared;
    /** What the handler gets. Where results are covariant, this has the narrowest. */
    final Method passed;
    /** The checked exceptions that all of those methods allow. */
    Class<?>[] exceptions;

    private ProxyMethod(Method declared, Method passed) {
        this.declared = declared;
        this.passed = passed;
        exceptions = declared.getExceptionTypes();
    }

    /** By name and descriptor, under the rules for duplicate methods in the documentation of Proxy. */
    static Map<String, ProxyMethod> allOf(Class<?>[] interfaces) throws NoSuchMethodException {
        Map<String, ProxyMethod> methods = new LinkedHashMap<>();
        for (Method method : List.of(Object.class.getMethod("hashCode"),
                     Object.class.getMethod("equals", Object.class), Object.class.getMethod("toString"))) {
            add(methods, method, Object.class);
        }
        for (Class<?> type : interfaces) {
            for (Method method : type.getMethods()) {
                if (!Modifier.isStatic(method.getModifiers())) {
                    add(methods, method, type);
                }
            }
        }
        Map<String, List<Method>> overloads = new LinkedHashMap<>();
        for (Map.Entry<String, ProxyMethod> entry : methods.entrySet()) {
            String withoutResult = entry.getKey().substring(0, entry.getKey().lastIndexOf(')'));
            overloads.putIfAbsent(withoutResult, new ArrayList<>());
            overloads.get(withoutResult).add(entry.getValue().declared);
        }
        for (List<Method> group : overloads.values()) {
            if (group.size() > 1) {
                requireOneNarrowestResult(group);
            }
        }
        return methods;
    }

    boolean allows(Class<?> thrown) {
        return isCovered(thrown, exceptions);
    }

    private static void add(Map<String, ProxyMethod> methods, Method method, Class<?> listed)
            throws NoSuchMethodException {
        StringBuilder descriptor = new StringBuilder(method.getName()).append('(');
        for (Class<?> parameter : method.getParameterTypes()) {
            descriptor.append(parameter.descriptorString());
        }
        String key = descriptor.append(')').append(method.getReturnType().descriptorString()).toString();
        ProxyMethod earlier = methods.get(key);
        if (earlier == null) {
            methods.put(key,
                    new ProxyMethod(method, listed.getMethod(method.getName(), method.getParameterTypes())));
        } else {
            earlier.narrowExceptions(method.getExceptionTypes());
        }
    }

    private void narrowExceptions(Class<?>[] others) {
        Set<Class<?>> common = new LinkedHashSet<>();
        for (Class<?>[] list : new Class<?>[][] {others, exceptions}) {
            for (Class<?> type : list) {
                if (isCovered(type, others) && allows(type)) {
                    common.add(type);
                }
            }
        }
        exceptions = common.toArray(new Class<?>[common.size()]);
    }

    private static boolean isCovered(Class<?> type, Class<?>[] supertypes) {
        for (Class<?> supertype : supertypes) {
            if (supertype.isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }

    private static void requireOneNarrowestResult(List<Method> group) {
        List<Class<?>> narrowest = new ArrayList<>();
        for (Method method : group) {
            Class<?> result = method.getReturnType();
            if (result.isPrimitive()) {
                throw clash(method, result.getName() + " and others");
            }
            boolean isNarrowest = true;
            for (Method other : group) {
                isNarrowest &= other == method || !result.isAssignableFrom(other.getReturnType());
            }
            if (isNarrowest) {
                narrowest.add(result);
            }
        }
        if (narrowest.size() > 1) {
            throw clash(group.get(0), narrowest.toString());
        }
    }

    private static IllegalArgumentException clash(Method method, String results) {
        List<String> parameters = new ArrayList<>();
        for (Class<?> parameter : method.getParameterTypes()) {
            parameters.add(parameter.getTypeName());
        }
        return new IllegalArgumentException("methods with same signature " + method.getName() + "("
                                            + String.join(",", parameters)
                                            + ") but incompatible return types: " + results);
    }
}
