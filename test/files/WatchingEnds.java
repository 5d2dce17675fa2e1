// A watch can't start on a file or on nothing, a cancelled one is silent, and closing wakes a waiting thread.
// CHECK: a file: java.nio.file.NotDirectoryException
// CHECK: waiting: java.nio.file.ClosedWatchServiceException

import module java.base;
import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;

class WatchingEnds {
    static void main(String[] args) throws Exception {
        WatchService service = FileSystems.getDefault().newWatchService();
        Probe.show("a file", () -> Files.createFile(Path.of("file")).register(service, ENTRY_CREATE));
        Probe.show("nothing", () -> Path.of("nothing").register(service, ENTRY_CREATE));
        Files.createDirectory(Path.of("cancelled")).register(service, ENTRY_CREATE).cancel();
        WatchKey kept = Files.createDirectory(Path.of("kept")).register(service, ENTRY_CREATE);
        Probe.show("same key again", () -> Path.of("kept").register(service, ENTRY_CREATE) == kept);
        Files.createFile(Path.of("cancelled/file"));
        Files.createFile(Path.of("kept/file"));
        Probe.show("first event", () -> service.take().watchable());
        Thread waiter = Thread.ofPlatform().start(() -> Probe.show("waiting", service::take));
        Await.until(() -> waiter.getState() == Thread.State.WAITING);
        service.close();
        waiter.join();
    }
}
