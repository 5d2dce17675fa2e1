// A program is the first on the parent's PATH that can be run, and one without a #! line is a script for sh.
// ENV: PATH=absent:first:second::/usr/bin:/bin
// CHECK: shadowed: second/shadowed argument
// CHECK: forbidden: java.io.IOException: {{.*}}Permission denied

import module java.base;

class SearchPath {
    static void script(String name, boolean isExecutable) throws IOException {
        Files.createDirectories(Path.of(name).getParent());
        Files.writeString(Path.of(name), "echo $0 $1\n").toFile().setExecutable(isExecutable);
    }

    static void main(String[] args) throws Exception {
        script("first/shadowed", false);
        script("second/shadowed", true);
        script("first/forbidden", false);
        script("./here", true);
        script("third/elsewhere", true);
        Files.createDirectory(Path.of("first/folder"));
        for (String name : List.of("shadowed", "forbidden", "here", "folder", "elsewhere", "third/elsewhere")) {
            ProcessBuilder builder = new ProcessBuilder(name, "argument");
            builder.environment().put("PATH", "third");
            Probe.show(name, () -> builder.start().inputReader().readLine());
        }
    }
}
