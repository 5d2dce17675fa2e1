// What the beans let a program switch or reset reads back as it was set.
// CHECK: verbose: false false
// CHECK: times, off: false -1

import module java.base;
import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.VMOption;
import java.lang.management.*;

class BeanSettings {
    static void main(String[] args) throws Exception {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        ManagementFactory.getClassLoadingMXBean().setVerbose(false);
        ManagementFactory.getMemoryMXBean().setVerbose(false);
        Probe.show("verbose", () -> ManagementFactory.getClassLoadingMXBean().isVerbose() + " "
                + ManagementFactory.getMemoryMXBean().isVerbose());
        long[] ids = {Thread.currentThread().threadId(), Long.MAX_VALUE};
        Probe.show("times of several", () -> (threads.getThreadCpuTime(ids)[0] > 0) + " " + threads.getThreadUserTime(ids)[1]);
        threads.setThreadCpuTimeEnabled(false);
        Probe.show("times, off", () -> threads.isThreadCpuTimeEnabled() + " " + threads.getCurrentThreadCpuTime());
        threads.setThreadContentionMonitoringEnabled(true);
        Probe.show("contention", threads::isThreadContentionMonitoringEnabled);
        Probe.show("the diagnostic flags are writable", () -> ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getDiagnosticOptions().stream().allMatch(VMOption::isWriteable));
        threads.resetPeakThreadCount();
        Probe.show("peak of threads", () -> threads.getPeakThreadCount() > 0);
        MemoryPoolMXBean pool = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(each -> each.getType() == MemoryType.HEAP && each.isUsageThresholdSupported()).findAny().get();
        pool.resetPeakUsage();
        pool.setUsageThreshold(1 << 20);
        Probe.show("threshold", pool::getUsageThreshold);
        Probe.show("peak of memory", () -> pool.getPeakUsage().getUsed() <= Runtime.getRuntime().maxMemory());
    }
}
