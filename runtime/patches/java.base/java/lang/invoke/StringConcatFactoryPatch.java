package java.lang.invoke;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

/** For programs that call the factory themselves. */
@Patch(StringConcatFactory.class)
final class StringConcatFactoryPatch {
    @Replace("combines many handles, for the sake of a JIT compiler")
    static MethodHandle generateMHInlineCopy(MethodType type, String[] pieces) {
        return Handles.concatenation(type, pieces);
    }

    @Replace("finds its helpers by computed names")
    static MethodHandle makeSimpleConcat(MethodType type, String[] pieces) {
        return Handles.concatenation(type, pieces);
    }

    @Patch(name = "java.lang.invoke.StringConcatFactory$InlineHiddenClassStrategy")
    static final class InlineHiddenClassStrategyPatch {
        @Replace("generates a class")
        static MethodHandle generate(MethodHandles.Lookup caller, MethodType type, String[] pieces) {
            return Handles.concatenation(type, pieces);
        }
    }
}
