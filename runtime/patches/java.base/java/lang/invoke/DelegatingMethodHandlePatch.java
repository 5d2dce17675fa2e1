package java.lang.invoke;

import jaot.annotation.Alias;
import jaot.annotation.Named;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(DelegatingMethodHandle.class)
final class DelegatingMethodHandlePatch extends MethodHandlePatch {
    @Alias private static boolean $assertionsDisabled;

    @Named("<clinit>")
    @Replace("makes a part of a lambda form")
    static void initialize() {
        $assertionsDisabled = true;
    }

    @Replace("shares the code of the target in place of a lambda form")
    DelegatingMethodHandlePatch(MethodType type, MethodHandle target) {
        super(type, null);
        setCode(Handles.codeOf(target));
    }
}
