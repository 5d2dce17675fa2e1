package jaot.xslt;

import com.sun.org.apache.xalan.internal.xsltc.compiler.Constants;
import com.sun.org.apache.xalan.internal.xsltc.runtime.AbstractTranslet;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/**
 * The classes that XSLTC, the JDK's compiler of style sheets, made of one sheet. An executable cannot define
 * them, so they are interpreted.
 */
public final class Sheet {
    private final Map<String, SheetClass> classes = new HashMap<>();
    private final ClassLoader loader;
    /** The classes that the factory's own loader of extensions found. May be null. */
    private final Map<String, Class<?>> extensions;
    private SheetClass translet;

    public Sheet(byte[][] files, ClassLoader loader, Map<String, Class<?>> extensions) {
        this.loader = loader;
        this.extensions = extensions;
        for (byte[] file : files) {
            SheetClass type = new SheetClass(this, file);
            classes.put(type.name, type);
            if (type.superName.equals(AbstractTranslet.class.getName())) {
                translet = type;
            }
        }
        // Only the main class has an initialiser.
        SheetMethod initializer = translet == null ? null : translet.method("<clinit>", "()V");
        if (initializer != null) {
            initializer.call(null);
        }
    }

    public boolean hasTranslet() {
        return translet != null;
    }

    public AbstractTranslet newTranslet() {
        return (AbstractTranslet)translet.newInstance();
    }

    /** Null for any other name. */
    SheetClass ownClass(String name) {
        return classes.get(name);
    }

    /** The linker overrides reflection's checks, so this one keeps a sheet to what a JVM lets it use. */
    Class<?> compiledClass(String name) {
        Class<?> type;
        try {
            type = forName(name);
        } catch (ClassNotFoundException absent) {
            throw new NoClassDefFoundError(name.replace('.', '/'));
        }
        boolean isExported = type.getModule().isExported(type.getPackageName())
                             || type.getModule() == AbstractTranslet.class.getModule()
                                        && isForTranslets(type.getPackageName());
        // In a class file, a protected member class is public.
        if (!isExported || (type.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0) {
            throw new IllegalAccessError("failed to access class " + name + " from class " + translet.name);
        }
        return type;
    }

    private static boolean isForTranslets(String packageName) {
        for (String each : Constants.PKGS_USED_BY_TRANSLET_CLASSES) {
            if (each.equals(packageName)) {
                return true;
            }
        }
        return false;
    }

    Class<?> forName(String name) throws ClassNotFoundException {
        if (classes.containsKey(name)) {
            return Shell.class;
        }
        Class<?> extension = extensions == null ? null : extensions.get(name);
        return extension != null ? extension : Class.forName(name, false, loader);
    }
}
