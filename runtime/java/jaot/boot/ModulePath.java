package jaot.boot;

import jaot.resources.EmbeddedModule;
import java.lang.module.FindException;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jdk.internal.module.Checks;

/** The application's modules, as ModuleFinder.of specifies them. They join the boot layer at build time. */
public final class ModulePath implements ModuleFinder {
    /** False folds away all that only such modules need. */
    public static boolean isUsed;

    private static final String SERVICES = "META-INF/services/";

    private final Map<String, ModuleReference> references = new HashMap<>();
    private final Map<String, Integer> entries = new HashMap<>();

    public static ModulePath instance;

    private ModulePath() {
        for (int entry = 0; entry < entryCount(); entry++) {
            ModuleDescriptor descriptor;
            try {
                descriptor = describe(entry);
            } catch (IllegalArgumentException | InvalidModuleDescriptorException bad) {
                throw new FindException(pathOf(entry) + " is not a valid module: " + bad.getMessage());
            }
            if (entries.putIfAbsent(descriptor.name(), entry) == null) {
                references.put(descriptor.name(), new EmbeddedModule(descriptor));
            }
        }
    }

    /** Before the boot layer is made. */
    static void prepare() {
        isUsed = entryCount() > 0;
        if (isUsed) {
            instance = new ModulePath();
        }
    }

    static void admit(Module module) {
        Integer entry = isUsed ? instance.entries.get(module.getName()) : null;
        if (entry != null
                && module.getDescriptor() == instance.references.get(module.getName()).descriptor()) {
            ((ModulePatch)(Object)module).isApplication = true;
            setModule(entry, module.getName());
        }
    }

    public static boolean contains(Module module) {
        return isUsed && ((ModulePatch)(Object)module).isApplication;
    }

    /** The compiler calls this. Gives null if there is no such module, and "" if it names no class. */
    static String mainClassOf(String name) {
        Module module = ModuleLayer.boot().findModule(name).orElse(null);
        return module == null ? null : module.getDescriptor().mainClass().orElse("");
    }

    @Override
    public Optional<ModuleReference> find(String name) {
        return Optional.ofNullable(references.get(name));
    }

    @Override
    public Set<ModuleReference> findAll() {
        return new HashSet<>(references.values());
    }

    private static ModuleDescriptor describe(int entry) {
        byte[] declaration = read(entry, "module-info.class");
        return declaration == null
                ? describeAutomatic(entry)
                : ModuleDescriptor.read(ByteBuffer.wrap(declaration), () -> packagesOf(entry, ""));
    }

    private static Set<String> packagesOf(int entry, String suffix) {
        Set<String> packages = new HashSet<>();
        for (String file : filesOf(entry)) {
            if (file.endsWith(suffix)) {
                packages.add(file.substring(0, Math.max(file.lastIndexOf('/'), 0)).replace('/', '.'));
            }
        }
        packages.removeIf(name -> !Checks.isPackageName(name));
        return packages;
    }

    private static ModuleDescriptor describeAutomatic(int entry) {
        String path = pathOf(entry);
        String stem =
                path.substring(path.lastIndexOf('/') + 1, path.length() - (path.endsWith(".jar") ? 4 : 0));
        int hyphen = versionHyphen(stem);
        String name = attributeOf(entry, "Automatic-Module-Name");
        ModuleDescriptor.Builder builder = ModuleDescriptor.newAutomaticModule(
                name.isEmpty() ? dotted(stem.substring(0, hyphen)) : name);
        try {
            builder.version(stem.substring(Math.min(hyphen + 1, stem.length())));
        } catch (IllegalArgumentException noVersion) {
            // The jar's name does not end in a version, so the module has none.
        }
        Set<String> packages = packagesOf(entry, ".class");
        builder.packages(packages);
        for (String file : filesOf(entry)) {
            String service = file.startsWith(SERVICES) ? file.substring(SERVICES.length()) : "";
            List<String> providers = Checks.isClassName(service) ? providersIn(read(entry, file)) : List.of();
            if (!providers.isEmpty()) {
                builder.provides(service, providers);
            }
        }
        String main = attributeOf(entry, "Main-Class").replace('/', '.');
        if (Checks.isClassName(main)
                && packages.contains(main.substring(0, Math.max(main.lastIndexOf('.'), 0)))) {
            builder.mainClass(main);
        }
        return builder.build();
    }

    /** The first one before digits that end the name or that a dot follows. Otherwise the length. */
    private static int versionHyphen(String stem) {
        for (int hyphen = stem.indexOf('-'); hyphen >= 0; hyphen = stem.indexOf('-', hyphen + 1)) {
            int end = hyphen + 1;
            while (end < stem.length() && isDigit(stem.charAt(end))) {
                end++;
            }
            if (end > hyphen + 1 && (end == stem.length() || stem.charAt(end) == '.')) {
                return hyphen;
            }
        }
        return stem.length();
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** The runs of ASCII letters and digits, joined by dots. */
    private static String dotted(String text) {
        StringBuilder name = new StringBuilder();
        boolean hasGap = false;
        for (char c : text.toCharArray()) {
            boolean isKept = isDigit(c) || (c | ' ') >= 'a' && (c | ' ') <= 'z';
            if (isKept) {
                name.append(hasGap && !name.isEmpty() ? "." : "").append(c);
            }
            hasGap = !isKept;
        }
        return name.toString();
    }

    private static List<String> providersIn(byte[] list) {
        List<String> providers = new ArrayList<>();
        for (String line : new String(list, StandardCharsets.UTF_8).replace('\r', '\n').split("\n")) {
            String name = line.substring(0, (line + "#").indexOf('#')).trim();
            if (!name.isEmpty()) {
                providers.add(name);
            }
        }
        return providers;
    }

    // These exist only at build time.

    private static native int entryCount();

    private static native String pathOf(int entry);

    private static native String[] filesOf(int entry);

    /** Returns null if there is no such file. */
    private static native byte[] read(int entry, String file);

    /** Returns "" if the manifest lacks it. */
    private static native String attributeOf(int entry, String name);

    private static native void setModule(int entry, String module);
}
