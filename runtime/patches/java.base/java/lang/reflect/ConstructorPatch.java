package java.lang.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;

@Patch(Constructor.class)
public final class ConstructorPatch {
    @Alias public int slot;

    @Alias
    public ConstructorPatch(Class<?> owner, Class<?>[] parameters, Class<?>[] exceptions, int modifiers,
            int slot, String signature, byte[] annotations, byte[] parameterAnnotations) {}
}
