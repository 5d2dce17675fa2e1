package sun.management;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.management.LoggingClasses;
import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryPoolMXBean;

@Patch(ManagementFactoryHelper.class)
public final class ManagementFactoryHelperPatch {
    @Alias
    public static native MemoryPoolMXBean createMemoryPool(
            String name, boolean isHeap, long usageThreshold, long collectionThreshold);

    @Alias public static native MemoryManagerMXBean createMemoryManager(String name);

    @Patch(name = "sun.management.ManagementFactoryHelper$LoggingMXBeanAccess")
    static final class LoggingMXBeanAccessPatch {
        @Replace("The analysis can't follow the name to the class, or the class to its methods.")
        static Class<?> loadLoggingClass(String name) {
            return name.equals(LoggingClasses.MANAGER.getName()) ? LoggingClasses.MANAGER
                                                                 : LoggingClasses.BEAN;
        }
    }
}
