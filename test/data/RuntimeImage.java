// jrt: reads the image of a JDK on disk: one that the program names, or else that of JAVA_HOME.
// RUN: %java %main %jdk > expected && FileCheck %s < expected
// RUN: env JAVA_HOME=%jdk %app %case %jdk | diff expected -
// CHECK: class file: cafe

// A closed build has no embedded modules to fall back on.
// RUN: %jaot -q -O0 --reflect=declared -o closed %s
// RUN: env -u JAVA_HOME ./closed %jdk | FileCheck --check-prefix=NO-HOME %s
// NO-HOME:      jar tool: true
// NO-HOME-NEXT: class file: cafe
// NO-HOME-NEXT: jrt:/ needs a JDK; name one with -J-Djava.home or JAVA_HOME

import java.io.IOException;
import java.net.URI;
import java.nio.file.*;
import java.nio.file.FileSystem;
import java.util.HexFormat;
import java.util.Map;

public class RuntimeImage {
    public static void main(String[] args) throws IOException {
        URI jrt = URI.create("jrt:/");
        try (FileSystem image = FileSystems.newFileSystem(jrt, Map.of("java.home", args[0]))) {
            System.out.println("jar tool: " + Files.isDirectory(image.getPath("/modules/jdk.jartool")));
            byte[] bytes = Files.readAllBytes(image.getPath("/modules/java.base/java/lang/Object.class"));
            System.out.println("class file: " + HexFormat.of().formatHex(bytes, 0, 2));
        }
        try {
            System.out.println("default image: " + Files.exists(FileSystems.getFileSystem(jrt).getPath("/modules")));
        } catch (FileSystemNotFoundException e) {
            System.out.println(e.getMessage());
        }
    }
}
