// A child inherits no descriptor but its three streams.
// CHECK: open: [0, 1, 2, 3]

import module java.base;

class ChildDescriptors {
    static void main(String[] args) throws Exception {
        try (var stream = new FileOutputStream("file"); var channel = FileChannel.open(Path.of("file"));
                var selector = Selector.open()) {
            Process sibling = new ProcessBuilder("cat").start();
            // The fourth is the folder that ls reads.
            Probe.show("open", () -> new ProcessBuilder("ls", "/proc/self/fd").start().inputReader().lines().toList());
            sibling.getOutputStream().close();
            Probe.show("sibling", sibling::waitFor);
        }
    }
}
