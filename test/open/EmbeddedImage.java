// With no JDK named, jrt: shows the embedded modules as java shows its own.
// CHECK: /modules/java.base/java/lang/Object.class

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

public class EmbeddedImage {
    private static List<String> list(Path folder, int depth) throws IOException {
        try (Stream<Path> all = Files.walk(folder, depth)) {
            return all.map(Path::toString).sorted().toList();
        }
    }

    public static void main(String[] arguments) throws IOException {
        URI jrt = URI.create("jrt:/");
        FileSystem image = FileSystems.getFileSystem(jrt);
        Path linked = image.getPath("/packages/java.lang/java.base/java/lang/Object.class");
        System.out.println(linked.toRealPath() + " " + Files.size(linked) + " " + Arrays.hashCode(Files.readAllBytes(linked)));
        System.out.println(Files.getAttribute(linked, "jrt:extension"));
        System.out.println(list(image.getPath("/"), 1));
        System.out.println(list(image.getPath("/packages/java.util.logging"), 1));
        System.out.println(Files.readSymbolicLink(image.getPath("/packages/sun.util/java.logging")));
        System.out.println(list(image.getPath("/modules/java.logging"), 99));
        System.out.println(list(image.getPath("/modules/java.base"), 99).hashCode());
        System.out.println(Files.exists(image.getPath("/modules/java.base/java/lang/Absent.class")));
        try (FileSystem own = FileSystems.newFileSystem(jrt, Map.of("java.home", System.getProperty("java.home")))) {
            System.out.println(Files.isRegularFile(own.getPath("/modules/java.base/module-info.class")));
        }
    }
}
