import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints what the JVM says when it loads and links each class named in a file. None is run. */
public final class Verdicts {
    private Verdicts() {}

    private static Throwable link(String name) {
        try {
            Class<?> type = Class.forName(name.replace('/', '.'), false, Verdicts.class.getClassLoader());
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
