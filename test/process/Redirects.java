// A child's streams go to files, to one another, to nothing or to those of its parent.
// CHECK: merged: [out, error]
// CHECK: appended: [text, text]

import module java.base;
import java.lang.ProcessBuilder.Redirect;

class Redirects {
    static ProcessBuilder noisy() {
        return new ProcessBuilder("sh", "-c", "echo out; echo error >&2");
    }

    static void main(String[] args) throws Exception {
        File in = Files.writeString(Path.of("in"), "text\n").toFile(), out = new File("out");
        Probe.show("merged", () -> noisy().redirectErrorStream(true).start().inputReader().lines().toList());
        for (Redirect target : List.of(Redirect.to(out), Redirect.to(out), Redirect.appendTo(out))) {
            new ProcessBuilder("cat").redirectInput(in).redirectOutput(target).start().waitFor();
        }
        Probe.show("appended", () -> Files.readAllLines(out.toPath()));
        noisy().redirectErrorStream(true).redirectOutput(out).start().waitFor();
        Probe.show("merged into a file", () -> Files.readAllLines(out.toPath()));
        Process quiet = noisy().redirectOutput(Redirect.DISCARD).redirectError(out).start();
        Probe.show("discarded", () -> quiet.waitFor() + " " + quiet.getInputStream().read() + " " + Files.readAllLines(out.toPath()));
        Probe.show("inherited", noisy().inheritIO().redirectErrorStream(true).start()::waitFor);
        Probe.show("from nothing", noisy().redirectInput(new File("nothing"))::start);
        Probe.show("to a folder", noisy().redirectOutput(new File("."))::start);
    }
}
