package java.lang.invoke;

import jaot.annotation.Named;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(InnerClassLambdaMetafactory.class)
final class InnerClassLambdaMetafactoryPatch extends AbstractValidatingLambdaMetafactory {
    @Named("<clinit>")
    @Replace("sets up the generation of classes")
    static void initialize() {}

    @Replace("starts to generate a class")
    InnerClassLambdaMetafactoryPatch(MethodHandles.Lookup caller, MethodType factoryType, String name,
            MethodType erasedType, MethodHandle implementation, MethodType specificType,
            boolean isSerializable, Class<?>[] markers, MethodType[] bridges)
            throws LambdaConversionException {
        super(caller, factoryType, name, erasedType, implementation, specificType, isSerializable, markers,
                bridges);
    }

    @Override
    @Replace("generates a class")
    CallSite buildCallSite() {
        return new ConstantCallSite(LambdaRequests.factoryFor(this));
    }
}
