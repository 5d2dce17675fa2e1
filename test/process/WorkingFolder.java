// A child starts in the folder that it is given, and a relative program is found from there.
// CHECK: relative program: in größe
// CHECK: nothing: java.io.IOException: Cannot run program "pwd" (in directory "nothing")

import module java.base;

class WorkingFolder {
    static String firstLine(String program, File folder) throws IOException {
        return new ProcessBuilder(program).directory(folder).start().inputReader().readLine();
    }

    static void main(String[] args) throws Exception {
        File folder = Files.createDirectory(Path.of("größe")).toFile();
        Files.writeString(Path.of("größe/tool"), "#!/bin/sh\necho in ${PWD##*/}\n").toFile().setExecutable(true);
        Probe.show("default", () -> firstLine("pwd", null));
        Probe.show("given", () -> firstLine("pwd", folder));
        Probe.show("relative program", () -> firstLine("./tool", folder));
        Probe.show("not from the parent's", () -> firstLine("größe/tool", folder));
        Probe.show("nothing", () -> firstLine("pwd", new File("nothing")));
        Probe.show("a file", () -> firstLine("pwd", new File("größe/tool")));
        Probe.show("the parent stays", new File(".")::getCanonicalPath);
    }
}
