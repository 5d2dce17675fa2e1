package java.lang.invoke;

import jaot.invoke.Adapters;
import jaot.invoke.Code;
import jaot.invoke.InterfaceInstance;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * A lambda as a proxy, for a direct call of LambdaMetafactory that cannot get a class of its own. Either the
 * build is closed, or the implementation is a method that only a handle can call, such as
 * MethodHandle.invokeExact.
 */
final class LambdaInstance extends InterfaceInstance {
    private final String name;
    /** Those of the interface method and its bridges. */
    private final Class<?>[][] parameterLists;
    private final Code[] codes;

    private LambdaInstance(String name, Class<?>[][] parameterLists, Code[] codes) {
        this.name = name;
        this.parameterLists = parameterLists;
        this.codes = codes;
    }

    /** Takes the captured values. The JDK has checked the request. */
    static MethodHandle factoryFor(AbstractValidatingLambdaMetafactory request) {
        Class<?>[] captured = request.factoryType.ptypes();
        MethodHandle specific = request.implementation.asFixedArity().asType(
                request.dynamicMethodType.insertParameterTypes(0, captured));
        int count = request.altMethods.length + 1;
        Class<?>[][] parameterLists = new Class<?>[count][];
        Code[] uncaptured = new Code[count];
        for (int i = 0; i < count; i++) {
            MethodType type = i == 0 ? request.interfaceMethodType : request.altMethods[i - 1];
            parameterLists[i] = type.ptypes();
            uncaptured[i] = Handles.codeOf(specific.asType(type.insertParameterTypes(0, captured)));
        }
        Set<Class<?>> distinct = new LinkedHashSet<>();
        distinct.add(request.interfaceClass);
        distinct.addAll(Arrays.asList(request.altInterfaces));
        Class<?>[] interfaces = distinct.toArray(new Class<?>[0]);
        ClassLoader loader = request.targetClass.getClassLoader();
        String name = request.interfaceMethodName;

        if (captured.length == 0) {
            Object only = new LambdaInstance(name, parameterLists, uncaptured).newProxy(loader, interfaces);
            return Handles.make(request.factoryType, new Adapters.Constant(only));
        }
        return Handles.make(request.factoryType, values -> {
            Code[] codes = new Code[count];
            for (int i = 0; i < count; i++) {
                codes[i] = new Adapters.Insert(uncaptured[i], 0, values);
            }
            return new LambdaInstance(name, parameterLists, codes).newProxy(loader, interfaces);
        });
    }

    @Override
    protected Code codeFor(Method method) {
        if (method.getName().equals(name)) {
            Class<?>[] parameters = method.getParameterTypes();
            for (int i = 0; i < codes.length; i++) {
                if (Arrays.equals(parameters, parameterLists[i])) {
                    return codes[i];
                }
            }
        }
        return null;
    }

    @Override
    public boolean throwsUndeclared() {
        return true;
    }
}
