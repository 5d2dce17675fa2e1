// A jar that the program writes can be read as a JarFile, and changed through the zip file system.
// CHECK: dir/größe.txt: {{[0-9]+}} 2020-02-29T12:30:10 about dir/größe.txt 1300
// CHECK: reopened: null through the file system

import module java.base;
import java.util.jar.Attributes;

class Jars {
    static void main(String[] args) throws Exception {
        byte[] text = "a line of text\n".repeat(100).getBytes();
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Purpose", "long enough to wrap ".repeat(6).trim());
        try (var out = new JarOutputStream(new FileOutputStream("test.jar"), manifest)) {
            for (String name : List.of("dir/", "dir/größe.txt", "top.txt")) {
                JarEntry entry = new JarEntry(name);
                entry.setTimeLocal(LocalDateTime.of(2020, 2, 29, 12, 30, 10));
                entry.setComment("about " + name);
                out.putNextEntry(entry);
                out.write(text, 0, name.endsWith("/") ? 0 : name.length() * 100);
            }
        }
        try (JarFile jar = new JarFile("test.jar")) {
            Probe.show("manifest", () -> jar.getManifest().getMainAttributes().getValue("Purpose"));
            for (JarEntry entry : jar.stream().skip(1).toList()) {
                Probe.show(entry.getName(), () -> entry.getCrc() + " " + entry.getTimeLocal() + " " + entry.getComment() + " "
                        + jar.getInputStream(entry).readAllBytes().length);
            }
        }
        try (var zip = FileSystems.newFileSystem(Path.of("test.jar"))) {
            Files.writeString(zip.getPath("dir/added.txt"), "through the file system");
            Files.delete(zip.getPath("top.txt"));
            Probe.show("walk", () -> Files.walk(zip.getPath("/")).sorted().toList());
        }
        try (ZipFile zip = new ZipFile("test.jar")) {
            Probe.show("reopened", () -> zip.getEntry("top.txt") + " "
                    + new String(zip.getInputStream(zip.getEntry("dir/added.txt")).readAllBytes()));
        }
        Probe.show("not a zip", () -> new ZipFile(Files.write(Path.of("not.zip"), text).toFile()));
    }
}
