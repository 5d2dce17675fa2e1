package java.lang.invoke;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(name = "java.lang.invoke.StringConcatFactory$InlineHiddenClassStrategy")
final class ConcatClassPatch {
    @Replace("generates a class")
    static MethodHandle generate(MethodHandles.Lookup caller, MethodType type, String[] pieces) {
        return Handles.concatenation(type, pieces);
    }
}
