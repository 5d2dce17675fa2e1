// A pipeline joins each child's output to the next one's input, and keeps no end open itself.
// CHECK: sorted: [A, B, C]
// CHECK: endless: [y, y]

import module java.base;

class Pipelines {
    static List<String> last(ProcessBuilder... stages) throws Exception {
        List<Process> children = ProcessBuilder.startPipeline(List.of(stages));
        List<String> lines = children.getLast().inputReader().lines().toList();
        for (Process child : children) {
            child.waitFor();
        }
        return lines;
    }

    static void main(String[] args) throws Exception {
        Probe.show("sorted", () -> last(new ProcessBuilder("printf", "c\\na\\nb\\n"), new ProcessBuilder("sort"),
                new ProcessBuilder("tr", "a-z", "A-Z")));
        Probe.show("endless", () -> last(new ProcessBuilder("yes"), new ProcessBuilder("head", "-n2")));
        Probe.show("broken", () -> last(new ProcessBuilder("cat"), new ProcessBuilder("./nothing")));
    }
}
