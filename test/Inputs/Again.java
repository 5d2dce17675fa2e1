// Starts the running case once more, as a child with more arguments, whether java or an executable runs it.

import module java.base;

public final class Again {
    private static int children;

    /** The words of the wrapper, if any, come before the case's own command. */
    public static ProcessBuilder with(List<String> wrapper, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(Files.readString(Path.of("/proc/self/cmdline")).split("\0")));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        // An instrumented parent would write over the profile of its child.
        builder.environment().computeIfPresent("JAOT_PROFILE", (name, path) -> path + "-" + ++children);
        return builder;
    }

    /** Waits for the child, which prints to this process's output, and throws if it fails. */
    public static void run(List<String> wrapper, String... arguments) throws IOException, InterruptedException {
        int status = with(wrapper, arguments).inheritIO().start().waitFor();
        if (status != 0) {
            throw new IllegalStateException("the child ended with status " + status);
        }
    }
}
