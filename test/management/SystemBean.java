// The operating system's bean counts descriptors, time and memory.
// CHECK: system: [1, true, true, true, true]

import static java.lang.management.ManagementFactory.*;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.FileInputStream;
import java.io.IOException;

public class SystemBean {
    public static void main(String[] args) throws IOException {
        var system = (UnixOperatingSystemMXBean) getOperatingSystemMXBean();
        long open = system.getOpenFileDescriptorCount();
        try (var _ = new FileInputStream("/dev/null")) {
            Beans.show("system", system.getOpenFileDescriptorCount() - open, system.getMaxFileDescriptorCount() > open,
                    system.getProcessCpuTime() > 0, system.getFreeMemorySize() <= system.getTotalMemorySize(),
                    system.getCpuLoad() <= 1);
        }
    }
}
