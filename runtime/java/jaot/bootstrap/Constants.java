package jaot.bootstrap;

import jaot.classfile.ConstantPool;
import jaot.classfile.Descriptors;
import jaot.link.LinkedClass;
import jaot.link.Resolver;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodType;
import java.lang.invoke.RunTimeLinks;

/** Resolves method types, method handles and dynamic constants (JVMS 5.4.3.5 and 5.4.3.6). */
public final class Constants {
    private Constants() {}

    /** The class of each parameter, and then that of the result. */
    static Class<?>[] classesOf(LinkedClass user, String descriptor) {
        String[] types = Descriptors.typesOf(descriptor);
        Class<?>[] classes = new Class<?>[types.length];
        for (int i = 0; i < types.length; i++) {
            classes[i] = user.resolver().resolveDescriptor(types[i]);
        }
        return classes;
    }

    public static MethodType methodType(LinkedClass user, String descriptor) {
        Class<?>[] classes = classesOf(user, descriptor);
        Class<?>[] parameters = new Class<?>[classes.length - 1];
        System.arraycopy(classes, 0, parameters, 0, parameters.length);
        return MethodType.methodType(classes[parameters.length], parameters);
    }

    public static MethodHandle methodHandle(LinkedClass user, int index) {
        ConstantPool pool = user.file.pool;
        int kind = pool.first(index);
        int member = pool.second(index);
        String descriptor = pool.memberDescriptor(member);
        Class<?> named = user.resolver().classAt(pool.first(member));
        Object type = kind < MethodHandleInfo.REF_invokeVirtual ? user.loadDescriptor(descriptor)
                                                                : methodType(user, descriptor);
        return RunTimeLinks.handleConstant(user.type, kind, named, pool.memberName(member), type);
    }

    public static Object dynamic(LinkedClass user, int index) {
        Class<?> type = user.resolver().resolveDescriptor(user.file.pool.memberDescriptor(index));
        try {
            return RunTimeLinks.convert(runBootstrapMethod(user, index, type), type);
        } catch (Throwable thrown) {
            throw failure(thrown);
        }
    }

    /**
     * Takes a Dynamic or an InvokeDynamic, and the Class or the MethodType that its descriptor stands for.
     */
    static Object runBootstrapMethod(LinkedClass user, int index, Object type) throws Throwable {
        Resolver resolver = user.resolver();
        int[] indices = user.file.bootstrapMethod(user.file.pool.first(index));
        MethodHandle bootstrap = (MethodHandle)resolver.constantAt(indices[0]);
        Object[] arguments = new Object[2 + indices.length];
        arguments[0] = RunTimeLinks.lookupIn(user.type);
        arguments[1] = user.file.pool.memberName(index).intern();
        arguments[2] = type;
        for (int i = 1; i < indices.length; i++) {
            arguments[2 + i] = resolver.constantAt(indices[i]);
        }
        return bootstrap.invokeWithArguments(arguments);
    }

    static Error failure(Throwable thrown) {
        return thrown instanceof Error error
                ? error
                : new BootstrapMethodError("bootstrap method initialization exception", thrown);
    }
}
