package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(name = "java.lang.invoke.LambdaForm")
final class LambdaFormPatch {
    @Replace("generates a class")
    void prepare() {
        throw Unsupported.methodHandles();
    }

    @Replace("generates a class")
    void compileToBytecode() {
        throw Unsupported.methodHandles();
    }
}
