package sun.nio.ch;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.Keep;
import java.io.FileDescriptor;

@Patch(Reflect.class)
final class ReflectPatch {
    @Replace(
            "Its one caller, InheritedChannel, names FileDescriptor in a way that the analysis can't follow.")
    static java.lang.reflect.Constructor<?>
    lookupConstructor(String className, Class<?>[] parameters) {
        Kept.use();
        return findConstructor(className, parameters);
    }

    @Original("lookupConstructor")
    static native java.lang.reflect.Constructor<?> findConstructor(String className, Class<?>[] parameters);

    static final class Kept {
        static {
            Keep.byName(FileDescriptor.class);
            Keep.constructors(FileDescriptor.class);
        }

        static void use() {}
    }
}
