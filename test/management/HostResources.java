// The natives behind the system's bean give the host's processors and memory.
// Which of them the bean uses depends on the container, so this calls each by itself.
// OPTIONS: --add-opens=jdk.management/com.sun.management.internal=ALL-UNNAMED
// OPTIONS: --add-exports=java.base/jdk.internal.platform=ALL-UNNAMED
// CHECK: processors: {{[1-9]}}
// CHECK: ticks: true
// CHECK: load: true
// CHECK: in a container: {{true|false}}

import module java.base;
import java.lang.management.ManagementFactory;

class HostResources {
    static Object call(Method method, Object... arguments) throws ReflectiveOperationException {
        method.setAccessible(true);
        return method.invoke(ManagementFactory.getOperatingSystemMXBean(), arguments);
    }

    static void main(String[] args) throws Exception {
        // Under java this loads the library that has the natives.
        ManagementFactory.getOperatingSystemMXBean();
        Class<?> type = Class.forName("com.sun.management.internal.OperatingSystemImpl");
        Probe.show("processors", () -> call(type.getDeclaredMethod("getHostConfiguredCpuCount0")));
        Probe.show("ticks", () -> (long) call(type.getDeclaredMethod("getHostTotalCpuTicks0")) > 0);
        Probe.show("load", () -> (double) call(type.getDeclaredMethod("getSingleCpuLoad0", int.class), 0) <= 1);
        Probe.show("online", () -> call(type.getDeclaredMethod("getHostOnlineCpuCount0")));
        Probe.show("all loads", () -> (double) call(type.getDeclaredMethod("getCpuLoad0")) <= 1);
        Probe.show("own load", () -> (double) call(type.getDeclaredMethod("getProcessCpuLoad0")) <= 1);
        Probe.show("swap", () -> (long) call(type.getDeclaredMethod("getFreeSwapSpaceSize0"))
                <= (long) call(type.getDeclaredMethod("getTotalSwapSpaceSize0")));
        Probe.show("memory", () -> (long) call(type.getDeclaredMethod("getFreeMemorySize0")) > 0
                && (long) call(type.getDeclaredMethod("getTotalMemorySize0")) > 0);
        Class<?> metrics = Class.forName("jdk.internal.platform.Metrics");
        Object groups = metrics.getMethod("systemMetrics").invoke(null);
        Probe.show("in a container", () -> groups != null && (boolean) metrics.getMethod("isContainerized").invoke(groups));
    }
}
