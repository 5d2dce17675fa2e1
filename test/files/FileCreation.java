// File creates, lists, renames and deletes, and answers false where it can't.
// CHECK: list: [b, größe]
// CHECK: delete a full folder: false

import module java.base;

class FileCreation {
    static void main(String[] args) throws Exception {
        Probe.show("create", new File("file")::createNewFile);
        Probe.show("create again", new File("file")::createNewFile);
        Probe.show("create the root", new File("/")::createNewFile);
        Probe.show("create in nothing", new File("no/such")::createNewFile);
        Probe.show("create below a file", new File("file/below")::createNewFile);
        Probe.show("mkdir in nothing", new File("a/b")::mkdir);
        Probe.show("mkdirs", new File("a/b")::mkdirs);
        Probe.show("mkdir again", new File("a")::mkdir);
        Probe.show("rename", () -> new File("file").renameTo(new File("a/größe")));
        Probe.show("rename nothing", () -> new File("file").renameTo(new File("other")));
        Probe.show("rename over a folder", () -> new File("a/größe").renameTo(new File("a/b")));
        Probe.show("rename into itself", () -> new File("a").renameTo(new File("a/b/c")));
        Probe.show("list", () -> new TreeSet<>(List.of(new File("a").list())));
        Probe.show("list an empty folder", new File("a/b")::list);
        Probe.show("list a file", new File("a/größe")::list);
        Probe.show("list nothing", new File("nothing")::list);
        Probe.show("list the empty path", new File("")::list);
        Probe.show("delete a full folder", new File("a")::delete);
        Probe.show("delete", () -> new File("a/größe").delete() + " " + new File("a/b").delete());
        Probe.show("delete nothing", new File("a/b")::delete);
    }
}
