package java.lang.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(Method.class)
public final class MethodPatch {
    @Alias public int slot;

    @Alias
    public MethodPatch(Class<?> owner, String name, Class<?>[] parameters, Class<?> result,
            Class<?>[] exceptions, int modifiers, int slot, String signature, byte[] annotations,
            byte[] parameterAnnotations, byte[] annotationDefault) {}
}
