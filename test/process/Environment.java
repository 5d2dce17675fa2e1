// The environment is read as the parent gave it, and a child gets it whole, changed or empty.
// ENV: PLAIN=größe EMPTY= EQUALS=a=b
// CHECK: own: [größe, , a=b, null]
// CHECK: only: [ONE=1]

import module java.base;

class Environment {
    static void main(String[] args) throws Exception {
        Probe.show("own", () -> Stream.of("PLAIN", "EMPTY", "EQUALS", "ABSENT").map(System::getenv).toList());
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", "echo \"$PLAIN ${EMPTY-unset} $ADDED\"");
        Probe.show("inherited", builder.start().inputReader()::readLine);
        builder.environment().remove("EMPTY");
        builder.environment().put("ADDED", "two words");
        Probe.show("changed", builder.start().inputReader()::readLine);
        builder.command("env").environment().clear();
        Probe.show("empty", () -> builder.start().inputReader().lines().toList());
        builder.environment().put("ONE", "1");
        Probe.show("only", () -> builder.start().inputReader().lines().toList());
        Probe.show("bad name", () -> builder.environment().put("A=B", "c"));
    }
}
