// A watch service reports what is created, changed and deleted in a folder, in order.
// CHECK: ENTRY_CREATE größe
// CHECK: ENTRY_DELETE renamed
// CHECK: valid after its folder went: false

import module java.base;
import static java.nio.file.StandardWatchEventKinds.*;

class Watching {
    static void main(String[] args) throws Exception {
        Path folder = Files.createDirectory(Path.of("folder"));
        try (WatchService service = FileSystems.getDefault().newWatchService()) {
            WatchKey key = folder.register(service, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE);
            Path file = Files.createFile(folder.resolve("größe"));
            Files.writeString(file, "text", StandardOpenOption.APPEND);
            Files.delete(Files.move(file, folder.resolve("renamed")));
            for (int seen = 0; seen < 5; key.reset()) {
                for (WatchEvent<?> event : service.take().pollEvents()) {
                    System.out.println(event.kind() + " " + event.context());
                    seen++;
                }
            }
            Files.delete(folder);
            Await.until(() -> !key.isValid());
            Probe.show("valid after its folder went", key::reset);
        }
    }
}
