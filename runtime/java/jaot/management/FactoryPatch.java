package jaot.management;

import jaot.annotation.Original;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.reflect.Keep;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.RuntimeMXBean;
import java.util.List;
import javax.management.MBeanServerBuilder;
import javax.management.MBeanServerFactory;
import sun.management.ManagementFactoryHelper;

/** Many programs want only their process id or the size of their heap. They get no other bean. */
@Patch(ManagementFactory.class)
final class FactoryPatch {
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

    @Patch(MBeanServerFactory.class)
    static final class Servers {
        @Replace("The analysis can't follow the default class to its constructor.")
        static MBeanServerBuilder newBuilder(Class<?> type) {
            return type == MBeanServerBuilder.class ? new MBeanServerBuilder() : newOtherBuilder(type);
        }

        @Original("newBuilder") static native MBeanServerBuilder newOtherBuilder(Class<?> type);
    }

    @Patch(name = "jdk.management.jfr.internal.FlightRecorderMXBeanProvider")
    static final class FlightRecorder {
        @Replace("The flight recorder is part of HotSpot.")
        List<?> getPlatformComponentList() {
            return List.of();
        }
    }

    @Patch(name = "sun.management.ManagementFactoryHelper$LoggingMXBeanAccess")
    static final class Logging {
        @Replace("The analysis can't follow the name to the class, or the class to its methods.")
        static Class<?> loadLoggingClass(String name) {
            return name.equals(LoggingClasses.MANAGER.getName()) ? LoggingClasses.MANAGER
                                                                 : LoggingClasses.BEAN;
        }
    }

    @SuppressWarnings("deprecation")
    private static final class LoggingClasses {
        static final Class<?> MANAGER = java.util.logging.LogManager.class;
        static final Class<?> BEAN = java.util.logging.LoggingMXBean.class;

        static {
            Keep.method(MANAGER, "getLoggingMXBean");
            Keep.methods(BEAN);
        }
    }
}
