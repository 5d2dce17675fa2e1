// Every attribute of every bean of the platform can be read through the server, as a monitoring agent does.
// CHECK{LITERAL}: types: [[BufferPool, ClassLoading, Compilation, GarbageCollector, Logging, Memory,

import static java.lang.management.ManagementFactory.*;

import java.lang.management.ThreadMXBean;
import java.util.Set;
import java.util.TreeSet;
import javax.management.*;

public class EveryAttribute {
    public static void main(String[] args) throws Exception {
        MBeanServer server = getPlatformMBeanServer();
        Set<String> types = new TreeSet<>();
        for (ObjectName name : server.queryNames(new ObjectName("java.*:*"), null)) {
            types.add(name.getKeyProperty("type"));
            for (MBeanAttributeInfo attribute : server.getMBeanInfo(name).getAttributes()) {
                try {
                    String.valueOf(server.getAttribute(name, attribute.getName()));
                } catch (RuntimeMBeanException e) {
                    if (!(e.getCause() instanceof UnsupportedOperationException)) {
                        throw e;
                    }
                }
            }
        }
        Beans.show("types", types);
        ThreadMXBean remote = newPlatformMXBeanProxy(server, THREAD_MXBEAN_NAME, ThreadMXBean.class);
        Beans.show("through a proxy", remote.dumpAllThreads(true, true)[0].getThreadName());
    }
}
