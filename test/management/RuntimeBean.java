// The runtime's bean knows the options, the process and the start. That of class loading has a count.
// RUN: %app -Xmx200m -J-Dkey=value %case > actual && FileCheck %s < actual
// RUN: %java -Xmx200m -Dkey=value %main | diff - actual

// CHECK{LITERAL}: runtime: [[-Xmx200m, -Dkey=value], true, true, true]

import static java.lang.management.ManagementFactory.*;

import java.lang.management.RuntimeMXBean;

public class RuntimeBean {
    public static void main(String[] args) {
        RuntimeMXBean runtime = getRuntimeMXBean();
        Beans.show("runtime", runtime.getInputArguments(), runtime.getPid() == ProcessHandle.current().pid(),
                runtime.getStartTime() <= System.currentTimeMillis(), getClassLoadingMXBean().getLoadedClassCount() > 500);
    }
}
