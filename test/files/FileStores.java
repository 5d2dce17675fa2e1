// FileStore and File give the size of a file system, and the mount table gives its name and type.
// CHECK: /proc: proc

import module java.base;

class FileStores {
    static void main(String[] args) throws Exception {
        FileStore store = Files.getFileStore(Path.of("."));
        File here = new File(".");
        Probe.show("here", () -> store + " " + store.type() + " " + store.isReadOnly() + " " + store.getBlockSize());
        Probe.show("same total", () -> store.getTotalSpace() > 0 && store.getTotalSpace() == here.getTotalSpace());
        // Other programs change the free space at any time.
        Probe.show("within the total", () -> LongStream.of(store.getUsableSpace(), store.getUnallocatedSpace(),
                here.getUsableSpace(), here.getFreeSpace()).allMatch(free -> free > 0 && free <= here.getTotalSpace()));
        Probe.show("views", () -> store.supportsFileAttributeView("posix") + " " + store.supportsFileAttributeView("user"));
        FileStore proc = Files.getFileStore(Path.of("/proc/self"));
        Probe.show("/proc", () -> proc.type() + " " + proc.getTotalSpace() + " " + proc.equals(store));
        Probe.show("listed", () -> StreamSupport.stream(FileSystems.getDefault().getFileStores().spliterator(), false)
                .anyMatch(proc::equals));
        Probe.show("nothing", () -> Files.getFileStore(Path.of("nothing")));
        Probe.show("space of nothing", new File("nothing")::getTotalSpace);
        FileStore gone = Files.getFileStore(Files.createFile(Path.of("gone")));
        Files.delete(Path.of("gone"));
        Probe.show("after its file went", gone::getTotalSpace);
    }
}
