package java.lang.invoke;

import jaot.abi.Intrinsics;
import jaot.annotation.Alias;
import jaot.annotation.Named;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

@Patch(MethodHandleProxies.class)
final class MethodHandleProxiesPatch {
    @Alias private static boolean $assertionsDisabled;
    @Alias private static AtomicInteger counter;

    @Named("<clinit>")
    @Replace("sets up the generation of classes")
    static void initialize() {
        $assertionsDisabled = true;
        counter = new AtomicInteger();
    }

    @Alias static native boolean isObjectMethod(Method method);
    @Alias static native void addElementTypes(Set<Class<?>> types, Class<?>... classes);
    @Alias static native Module newDynamicModule(ClassLoader loader, Set<Class<?>> types);

    @Replace("generates a class")
    static <T> T asInterfaceInstance(Class<T> type, MethodHandle target) {
        String refusal = !type.isInterface() || !Modifier.isPublic(type.getModifiers()) ? "not a public"
                         : type.isSealed()                                              ? "a sealed"
                         : type.isHidden()                                              ? "a hidden"
                                                                                        : null;
        if (refusal != null) {
            throw new IllegalArgumentException(refusal + " interface: " + type.getName());
        }
        return type.cast(WrapperClass.wrap(new WrapperInstance(type, Objects.requireNonNull(target))));
    }

    @Replace("looks among generated classes")
    static boolean isWrapperInstance(Object object) {
        return Intrinsics.isOpenWorld() && object != null && WrapperClass.unwrap(object) != null;
    }

    @Replace("reads a field of a generated class")
    static MethodHandle wrapperInstanceTarget(Object object) {
        return requireWrapper(object).target;
    }

    @Replace("reads a field of a generated class")
    static Class<?> wrapperInstanceType(Object object) {
        return requireWrapper(object).type;
    }

    private static WrapperInstance requireWrapper(Object object) {
        if (!Intrinsics.isOpenWorld() || !isWrapperInstance(object)) {
            throw new IllegalArgumentException("not a wrapper instance: " + object);
        }
        return WrapperClass.unwrap(object);
    }
}
