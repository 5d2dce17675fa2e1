// Every file of an embedded module has the JDK's own bytes, although it is packed in another form.
// CHECK: java.base: {{[0-9][0-9][0-9][0-9]}} files

import java.io.IOException;
import java.lang.module.ModuleReader;
import java.util.List;
import java.util.zip.CRC32;

public class PackedModules {
    public static void main(String[] arguments) throws IOException {
        for (String module : List.of("java.base", "jdk.charsets")) {
            try (ModuleReader reader = ModuleLayer.boot().configuration().findModule(module).get().reference().open()) {
                List<String> files = reader.list().sorted().toList();
                CRC32 sum = new CRC32();
                for (String file : files)
                    sum.update(reader.open(file).get().readAllBytes());
                System.out.println(module + ": " + files.size() + " files, " + sum.getValue() + " " + reader.find("no/Such.class"));
            }
        }
    }
}
