package java.lang.management;

import jaot.annotation.Patch;
import jaot.annotation.Replace;
import java.util.List;
import sun.management.ManagementFactoryHelper;

/** Many programs want only their process id or the size of their heap. They get no other bean. */
@Patch(ManagementFactory.class)
final class ManagementFactoryPatch {
    private static final String REASON = "The search among all platform beans would bring them all.";

    @Replace(REASON)
    static RuntimeMXBean getRuntimeMXBean() {
        return ManagementFactoryHelper.getRuntimeMXBean();
    }

    @Replace(REASON)
    static MemoryMXBean getMemoryMXBean() {
        return ManagementFactoryHelper.getMemoryMXBean();
    }

    @Replace(REASON)
    static ClassLoadingMXBean getClassLoadingMXBean() {
        return ManagementFactoryHelper.getClassLoadingMXBean();
    }

    @Replace(REASON)
    static List<MemoryPoolMXBean> getMemoryPoolMXBeans() {
        return ManagementFactoryHelper.getMemoryPoolMXBeans();
    }

    @Replace(REASON)
    static List<GarbageCollectorMXBean> getGarbageCollectorMXBeans() {
        return ManagementFactoryHelper.getGarbageCollectorMXBeans();
    }
}
