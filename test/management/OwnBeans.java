// The server takes the program's standard beans, MXBeans and wrapped objects.
// CHECK: wrapped: [hello you]

import static java.lang.management.ManagementFactory.*;

import java.util.List;
import javax.management.*;

public class OwnBeans {
    public interface LevelMBean {
        int getLevel();
        void setLevel(int level);
    }

    public static class Level extends NotificationBroadcasterSupport implements LevelMBean {
        private int level;

        public int getLevel() { return level; }
        public void setLevel(int level) { this.level = level; }
    }

    public record Range(int low, int high) {}

    @MXBean
    public interface Ranges {
        List<Range> widen(Range range);
    }

    public interface Greeter {
        String greet(String name);
    }

    public static void main(String[] args) throws Exception {
        MBeanServer server = getPlatformMBeanServer();
        ObjectName level = server.registerMBean(new Level(), new ObjectName("own:type=Level")).getObjectName();
        JMX.newMBeanProxy(server, level, LevelMBean.class).setLevel(3);
        Beans.show("standard", server.getAttribute(level, "Level"), server.isInstanceOf(level, LevelMBean.class.getName()));

        Ranges widener = range -> List.of(new Range(range.low() - 1, range.high() + 1));
        ObjectName ranges = server.registerMBean(widener, new ObjectName("own:type=Ranges")).getObjectName();
        Beans.show("mapped", JMX.newMXBeanProxy(server, ranges, Ranges.class).widen(new Range(1, 2)));

        ObjectName greeter = new ObjectName("own:type=Greeter");
        server.registerMBean(new StandardMBean((Greeter) name -> "hello " + name, Greeter.class), greeter);
        Beans.show("wrapped", server.invoke(greeter, "greet", new Object[] {"you"}, new String[] {"java.lang.String"}));
    }
}
