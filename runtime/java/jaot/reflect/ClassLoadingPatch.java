package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.concurrent.ConcurrentHashMap;

@Patch(ClassLoader.class)
final class ClassLoadingPatch {
    /** What Class.forName has got from a loader that is not built in. It is not asked twice (JVMS 5.3.2). */
    private volatile ConcurrentHashMap<String, Class<?>> initiated;

    @Replace
    static Class<?> findBootstrapClass(String name) {
        return ClassNames.find(name, null);
    }

    @Replace
    Class<?> findLoadedClass0(String name) {
        if (name == null) {
            return null;
        }
        Class<?> type = ClassNames.findInImage(name);
        if (type != null && type.getClassLoader() == (Object)this) {
            return type;
        }
        type = initiatedClass(name);
        return type != null ? type : ProxyClass.find(name, (ClassLoader)(Object)this);
    }

    Class<?> initiatedClass(String name) {
        return initiated == null ? null : initiated.get(name);
    }

    void addInitiatedClass(String name, Class<?> type) {
        synchronized (ClassNames.class) {
            if (initiated == null) {
                initiated = new ConcurrentHashMap<>();
            }
        }
        initiated.putIfAbsent(name, type);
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
