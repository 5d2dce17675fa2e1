package jaot.reflect;

import jaot.boot.BuildTime;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The few modules of the JDK that have annotations, all for being deprecated. */
public final class AnnotatedModules {
    public static final List<String> NAMES = new ArrayList<>();

    static {
        for (Module module : ModuleLayer.boot().modules()) {
            byte[] file = BuildTime.readJdkResource(module.getName(), "module-info.class");
            if (new String(file, StandardCharsets.ISO_8859_1).contains("RuntimeVisibleAnnotations")) {
                NAMES.add(module.getName());
            }
        }
    }

    private AnnotatedModules() {}
}
