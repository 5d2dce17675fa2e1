// A process's arguments are known within a page, and up to an empty one.
// CHECK:      4 arguments
// CHECK-NEXT: 3 arguments
// CHECK-NEXT: no arguments

public class LongCommandLines {
    static void describe(String first, String second) throws Exception {
        Process shell = new ProcessBuilder("sh", "-c", "echo; read line", first, second).start();
        shell.getInputStream().read();
        ProcessHandle.Info info = shell.info();
        System.out.println(info.arguments().map(words -> "" + words.length).orElse("no") + " arguments, "
            + info.command().get() + ", " + info.commandLine().get());
        shell.destroy();
    }

    public static void main(String[] args) throws Exception {
        describe("one", "two");
        describe("one", "");
        describe("x".repeat(70_000), "two");
    }
}
