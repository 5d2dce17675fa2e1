// A child gets each argument as it was given, however odd, long or many.
// CHECK: odd: [<>, <two words>, <größe>, <$HOME*'">, <a, b>]
// CHECK: too long: java.io.IOException: Cannot run program "true": {{.*}}Argument list too long

import module java.base;

class Arguments {
    static List<String> lines(String... command) throws IOException {
        return new ProcessBuilder(command).start().inputReader().lines().toList();
    }

    static void main(String[] args) throws Exception {
        Probe.show("odd", () -> lines("printf", "<%s>\\n", "", "two words", "größe", "$HOME*'\"", "a\nb"));
        Probe.show("many", () -> lines(Stream.concat(Stream.of("sh", "-c", "echo $# ${5000}", "name"),
                IntStream.range(0, 5000).mapToObj(Integer::toString)).toArray(String[]::new)));
        Probe.show("long", () -> lines("sh", "-c", "echo ${#0}", "x".repeat(100_000)));
        Probe.show("too long", () -> lines("true", "x".repeat(10_000_000)));
        Probe.show("with a NUL", () -> lines("echo", "a\0b"));
        Probe.show("through Runtime", () -> Runtime.getRuntime().exec(new String[] {"echo", "a", "b"}).inputReader().readLine());
    }
}
