// A program that asks for another way to start children still starts them.
// OPTIONS: -Djdk.lang.Process.launchMechanism=FORK
// CHECK: forked: text

import module java.base;

class LaunchMechanism {
    static void main(String[] args) throws Exception {
        Probe.show("forked", new ProcessBuilder("echo", "text").start().inputReader()::readLine);
        Probe.show("nothing", new ProcessBuilder("./nothing")::start);
    }
}
