import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Prints what happens when each class named in a file is loaded and linked. None is run. They come from the
 * jar that follows the file, or else from the class path.
 */
public final class Verdicts {
    private static ClassLoader loader = Verdicts.class.getClassLoader();

    private Verdicts() {}

    private static Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name.replace('/', '.'), false, loader);
    }

    private static Throwable link(String name) {
        try {
            Class<?> type = load(name);
            // Unlike reflection, this links the class without loading the types of its members.
            MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                    .findStatic(type, "no such method", MethodType.methodType(void.class));
            return null;
        } catch (NoSuchMethodException linked) {
            return null;
        } catch (IllegalAccessException failure) {
            return failure.getCause() == null ? failure : failure.getCause();
        } catch (ClassNotFoundException | LinkageError | SecurityException failure) {
            return failure;
        }
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length > 1) {
            loader = new URLClassLoader(new URL[] {Path.of(arguments[1]).toUri().toURL()});
        }
        StringBuilder out = new StringBuilder();
        for (String name : Files.readAllLines(Path.of(arguments[0]))) {
            Throwable failure = link(name);
            out.append(name).append('\t');
            out.append(failure == null ? "ok\t"
                                       : failure.getClass().getSimpleName() + "\t"
                                                 + String.valueOf(failure.getMessage()).split("\\R")[0])
                    .append('\n');
        }
        System.out.print(out);
    }
}
