package jaot.reflect;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;

@Patch(Module.class)
final class ModuleAnnotationsPatch {
    @Alias native String getName();

    /** Null stands for a module with no annotations. */
    @Replace("defines a class that carries the module's annotations")
    private Class<?> loadModuleInfoClass() {
        if (AnnotatedModules.NAMES.contains(getName())) {
            throw Unsupported.feature("the annotations of module " + getName());
        }
        return null;
    }
}
