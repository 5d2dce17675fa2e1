// Each field of a file's status is what stat(1) prints.
// CHECK: file: true
// CHECK: /dev/null: true

import module java.base;

class UnixAttributes {
    static void main(String[] args) throws Exception {
        Path file = Files.writeString(Path.of("file"), "12345");
        Files.createLink(Path.of("second"), file);
        Files.createSymbolicLink(Path.of("link"), file);
        for (String name : List.of("file", "link", ".", "/dev/null")) {
            Map<String, Object> all = Files.readAttributes(Path.of(name), "unix:*", LinkOption.NOFOLLOW_LINKS);
            String own = "%d %d %x %d %d %d %d %d".formatted(all.get("dev"), all.get("ino"), all.get("mode"),
                    all.get("nlink"), all.get("uid"), all.get("gid"), all.get("size"),
                    ((FileTime) all.get("ctime")).to(TimeUnit.SECONDS));
            String stat = new ProcessBuilder("stat", "-c", "%d %i %f %h %u %g %s %Z", name).start().inputReader().readLine();
            Probe.show(name, () -> own.equals(stat) + " " + all.get("rdev") + " " + all.get("isOther") + " " + all.get("isDirectory"));
        }
        Probe.show("born before its last change", () -> ((FileTime) Files.getAttribute(file, "creationTime"))
                .compareTo((FileTime) Files.getAttribute(file, "unix:ctime")) <= 0);
        Probe.show("nothing", () -> Files.size(Path.of("nothing")));
        Probe.show("below a file", () -> Files.size(Path.of("file/below")));
        Probe.show("below a file, without following", () -> Files.getOwner(Path.of("file/below"), LinkOption.NOFOLLOW_LINKS));
    }
}
