// The natives that libraries reach by opening jdk.internal.misc give the process's user, group and options.
// OPTIONS: --add-exports=java.base/jdk.internal.misc=ALL-UNNAMED -Dkey=value
// CHECK: options: [--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED, -Dkey=value]

import module java.base;

class ProcessIdentity {
    static void main(String[] args) throws Exception {
        Class<?> vm = Class.forName("jdk.internal.misc.VM");
        Probe.show("user", () -> vm.getMethod("getuid").invoke(null) + " " + vm.getMethod("geteuid").invoke(null));
        Probe.show("group", () -> vm.getMethod("getgid").invoke(null) + " " + vm.getMethod("getegid").invoke(null));
        Probe.show("options", () -> vm.getMethod("getRuntimeArguments").invoke(null));
    }
}
