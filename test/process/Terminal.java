// A process has a console only on a terminal, where it reads a password without showing it.
// CHECK: without a terminal: null
// CHECK-NOT: secret
// CHECK: typed 6
// CHECK: shown again

import module java.base;

class Terminal {
    /** Passes on what the child prints up to its prompt, and then types a line. */
    static void answer(Process child, String line) throws IOException {
        for (int next; (next = child.inputReader().read()) != ':' && next != -1;) {
            System.out.print((char) next);
        }
        child.outputWriter().append(line + "\n").flush();
    }

    static void main(String[] args) throws Exception {
        if (args.length > 0) {
            Console console = System.console();
            console.printf("typed %d%n", console.readPassword("Password:").length);
            console.printf("read %d%n", console.readLine("Line:").length());
            return;
        }
        Probe.show("without a terminal", System::console);
        String onTerminal = "import pty, sys; pty.spawn(sys.argv[1:])";
        Process child = Again.with(List.of("python3", "-c", onTerminal), "child").start();
        answer(child, "secret");
        answer(child, "shown again");
        child.inputReader().lines().forEach(System.out::println);
        child.waitFor();
    }
}
