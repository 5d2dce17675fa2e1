package jaot.reflect;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.util.Objects;
import jdk.internal.loader.BuiltinClassLoader;

@Patch(BuiltinClassLoader.class)
final class BuiltinClassLoadingPatch {
    @Replace("classes come from the image")
    Class<?> loadClassOrNull(String name, boolean resolve) {
        return ClassNames.find(name, (ClassLoader)(Object)this);
    }

    @Replace("classes come from the image")
    Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> type = loadClassOrNull(name, false);
        if (type == null || type.getClassLoader() != (Object)this) {
            throw new ClassNotFoundException(name);
        }
        return type;
    }

    @Replace("classes come from the image")
    Class<?> findClass(String moduleName, String name) {
        Class<?> type = loadClassOrNull(name, false);
        boolean isOurs = type != null && type.getClassLoader() == (Object)this;
        return isOurs && Objects.equals(type.getModule().getName(), moduleName) ? type : null;
    }
}
