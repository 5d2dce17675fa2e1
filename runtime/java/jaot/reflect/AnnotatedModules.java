package jaot.reflect;

import java.util.HashMap;
import java.util.Map;

/** For a closed build, which cannot define the class that carries the annotations of a module. */
public final class AnnotatedModules {
    /** By the module's name. */
    public static final Map<String, Class<?>> CARRIERS = new HashMap<>();

    static {
        for (Module module : ModuleLayer.boot().modules()) {
            if (Metadata.carrierOf(module.getName()) instanceof Class<?> carrier) {
                CARRIERS.put(module.getName(), carrier);
            }
        }
    }

    private AnnotatedModules() {}
}
