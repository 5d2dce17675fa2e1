// File tells what a path is, through links, and answers false or zero where there is nothing.
// CHECK: link: exists true, file true, folder false, hidden false, length 5

import module java.base;

class FileKinds {
    static void main(String[] args) throws Exception {
        Files.writeString(Path.of("file"), "12345");
        Files.createFile(Path.of(".hidden"));
        Files.createSymbolicLink(Path.of("link"), Path.of("file"));
        Files.createSymbolicLink(Path.of("dangling"), Path.of("nothing"));
        for (String name : List.of("file", ".hidden", "link", "dangling", "nothing", "file/below", "/dev/null", "", "/")) {
            File file = new File(name);
            Probe.show(name, () -> "exists " + file.exists() + ", file " + file.isFile() + ", folder " + file.isDirectory()
                    + ", hidden " + file.isHidden() + ", length " + (file.isDirectory() ? "any" : file.length()));
        }
    }
}
