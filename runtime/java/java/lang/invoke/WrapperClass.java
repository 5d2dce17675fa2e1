package java.lang.invoke;

import jaot.abi.Intrinsics;
import jaot.classfile.Declaration;
import jaot.exceptions.Faults;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;
import jaot.link.LinkedClass;
import jaot.link.NewClass;
import jaot.objects.Allocation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * What MethodHandleProxies would generate for an interface: a hidden class in a module of
 * its own. Its one field holds a WrapperInstance.
 */
final class WrapperClass {
    private static final ClassValue<LinkedClass> BY_INTERFACE = new ClassValue<>() {
        @Override
        protected LinkedClass computeValue(Class<?> type) {
            return define(type);
        }
    };
    private static final Map<Class<?>, Boolean> DEFINED = Collections.synchronizedMap(new WeakHashMap<>());

    private WrapperClass() {}

    static Object wrap(WrapperInstance instance) {
        LinkedClass linked = BY_INTERFACE.get(instance.type);
        Object wrapper = Allocation.newInstance(linked.type);
        linked.fields[0].write(wrapper, Intrinsics.addressOf(instance));
        VarHandle.storeStoreFence();
        return wrapper;
    }

    /** Null for any other object. */
    static WrapperInstance unwrap(Object object) {
        return DEFINED.containsKey(object.getClass()) ? instanceIn(object) : null;
    }

    private static WrapperInstance instanceIn(Object wrapper) {
        return (WrapperInstance)Intrinsics.objectAt(
                LinkedClass.of(wrapper.getClass()).fields[0].read(wrapper));
    }

    private static LinkedClass define(Class<?> type) {
        Map<String, Method> byDescriptor = new LinkedHashMap<>();
        Set<Class<?>> used = new HashSet<>(Set.of(type));
        for (Method method : WrapperInstance.methodsOf(type)) {
            byDescriptor.put(WrapperInstance.typeOf(method).toMethodDescriptorString(), method);
            MethodHandleProxiesPatch.addElementTypes(used, method.getReturnType());
            MethodHandleProxiesPatch.addElementTypes(used, method.getParameterTypes());
            MethodHandleProxiesPatch.addElementTypes(used, method.getExceptionTypes());
        }
        Module module = MethodHandleProxiesPatch.newDynamicModule(type.getClassLoader(), used);
        String name = module.getName().replace('.', '/') + "/"
                      + type.getName().substring(type.getName().lastIndexOf('.') + 1);
        NewClass plan = new NewClass(
                name, module, Modifier.FINAL | Declaration.SYNTHETIC, Object.class, new Class<?>[] {type});
        plan.hide(name, null);
        plan.placeBeside(type);
        plan.fields = new Declaration[] {
                new Declaration(Modifier.PRIVATE | Modifier.FINAL, "target", "Ljava/lang/Object;")};
        plan.methods = new Declaration[byDescriptor.size()];
        int count = 0;
        for (Map.Entry<String, Method> each : byDescriptor.entrySet()) {
            plan.methods[count++] =
                    new Declaration(Modifier.PUBLIC, each.getValue().getName(), each.getKey());
        }
        LinkedClass linked = plan.create();
        for (int i = 0; i < count; i++) {
            linked.methods[i].body =
                    routineFor(byDescriptor.get(linked.methods[i].descriptor), linked.methods[i].kinds());
        }
        linked.initialize();
        DEFINED.put(linked.type, true);
        return linked;
    }

    private static Routine routineFor(Method method, String kinds) {
        char kind = kinds.charAt(kinds.length() - 1);
        return arguments -> {
            Object result;
            try {
                result = instanceIn(Values.reference(arguments, 0))
                                 .codeFor(method)
                                 .call(Values.boxAll(kinds, arguments, 1));
            } catch (RuntimeException | Error unchecked) {
                throw unchecked;
            } catch (Throwable checked) {
                throw declares(method, checked) ? checked : new UndeclaredThrowableException(checked);
            }
            // A handle may pass any object off as an interface.
            if (kind == 'L' && result != null && !method.getReturnType().isInstance(result)) {
                throw Faults.classCast(result, method.getReturnType());
            }
            return Values.unbox(kind, result);
        };
    }

    private static boolean declares(Method method, Throwable thrown) {
        for (Class<?> declared : method.getExceptionTypes()) {
            if (declared.isInstance(thrown)) {
                return true;
            }
        }
        return false;
    }
}
