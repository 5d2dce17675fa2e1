package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;

@Patch(ClassLoader.class)
final class ClassLoadingPatch {
    @Replace
    static Class<?> findBootstrapClass(String name) {
        return ClassNames.find(name, null);
    }

    @Replace
    Class<?> findLoadedClass0(String name) {
        Class<?> type = name == null ? null : ClassNames.findInImage(name);
        return type != null && type.getClassLoader() == (Object)this
                ? type
                : ProxyClass.find(name, (ClassLoader)(Object)this);
    }

    @Replace
    static Class<?> defineClass0(ClassLoader loader, Class<?> lookup, String name, byte[] bytes, int offset,
            int length, ProtectionDomain domain, boolean initialize, int flags, Object classData) {
        throw Unsupported.classDefinition(name);
    }

    @Replace
    static Class<?> defineClass1(ClassLoader loader, String name, byte[] bytes, int offset, int length,
            ProtectionDomain domain, String source) {
        throw Unsupported.classDefinition(name);
    }

    @Replace
    static Class<?> defineClass2(ClassLoader loader, String name, ByteBuffer bytes, int offset, int length,
            ProtectionDomain domain, String source) {
        throw Unsupported.classDefinition(name);
    }
}
