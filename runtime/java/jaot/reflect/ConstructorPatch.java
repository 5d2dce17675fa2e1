package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import java.lang.reflect.Constructor;

@Patch(Constructor.class)
final class ConstructorPatch {
    @Alias int slot;

    @Alias
    ConstructorPatch(Class<?> owner, Class<?>[] parameters, Class<?>[] exceptions, int modifiers, int slot,
            String signature, byte[] annotations, byte[] parameterAnnotations) {}
}
