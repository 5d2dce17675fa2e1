package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.lang.reflect.Method;

@Patch(Method.class)
final class MethodPatch {
    @Alias int slot;

    @Alias
    MethodPatch(Class<?> owner, String name, Class<?>[] parameters, Class<?> result, Class<?>[] exceptions,
            int modifiers, int slot, String signature, byte[] annotations, byte[] parameterAnnotations,
            byte[] annotationDefault) {}
}
