// The beans of the compiler and the collector describe jaot's, and so differ from java's.
// RUN: %app %case | FileCheck --match-full-lines %s

// CHECK:      compilation: [jaot, false]
// CHECK-NEXT: markers: [{{[1-9][0-9]*}}]

import static java.lang.management.ManagementFactory.*;

import javax.management.ObjectName;
import javax.management.openmbean.CompositeData;

public class OwnMachinery {
    public static void main(String[] args) throws Exception {
        Beans.show("compilation", getCompilationMXBean().getName(), getCompilationMXBean().isCompilationTimeMonitoringSupported());
        System.gc();
        ObjectName collector = getGarbageCollectorMXBeans().getLast().getObjectName();
        Beans.show("markers", ((CompositeData) getPlatformMBeanServer().getAttribute(collector, "LastGcInfo")).get("GcThreadCount"));
    }
}
