package java.lang.invoke;

import jaot.bootstrap.LambdaClass;
import jaot.classfile.Descriptors;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;
import jaot.link.LinkedClass;
import jaot.link.LinkedMethod;
import java.util.Arrays;

/** Serves a program that calls LambdaMetafactory itself. The JDK has checked each request. */
final class LambdaRequests {
    private LambdaRequests() {}

    /** The handle takes the captured values. */
    static MethodHandle factoryFor(AbstractValidatingLambdaMetafactory request) {
        Routine factory = defineClass(request);
        String kinds = Descriptors.kindsOf(request.factoryType.toMethodDescriptorString());
        return Handles.make(
                request.factoryType, captured -> Values.callBoxed(factory, kinds, null, captured));
    }

    private static Class<?>[] signatureOf(MethodType type) {
        Class<?>[] signature = Arrays.copyOf(type.ptypes(), type.parameterCount() + 1);
        signature[type.parameterCount()] = type.returnType();
        return signature;
    }

    private static Routine defineClass(AbstractValidatingLambdaMetafactory request) {
        LambdaClass lambda = new LambdaClass(request.targetClass, request.interfaceMethodName,
                signatureOf(request.factoryType), signatureOf(request.interfaceMethodType),
                signatureOf(request.dynamicMethodType));
        lambda.isSerializable = request.isSerializable;
        for (Class<?> marker : request.altInterfaces) {
            lambda.addInterface(marker);
        }
        for (MethodType bridge : request.altMethods) {
            lambda.addBridge(signatureOf(bridge));
        }
        MethodHandleInfo target = request.implInfo;
        LinkedMethod implementation =
                LinkedClass.of(target.getDeclaringClass())
                        .findMethod(target.getName(), target.getMethodType().toMethodDescriptorString());
        Routine direct = implementation == null ? null
                                                : lambda.define(implementation, target.getReferenceKind(),
                                                          signatureOf(request.implMethodType));
        // Only a handle can call a method such as MethodHandle.invokeExact.
        return direct != null ? direct : lambda.defineThroughHandle(request.implementation, target);
    }
}
