// Classes are unloaded as fast as they come, so a small heap holds any number of reloads.
// OPTIONS: -Xmx24m
// CHECK: true
import java.lang.management.ManagementFactory;
import java.util.function.IntSupplier;

public class ManyReloads {
    public interface Own {
        int[] ballast();
    }

    public static class Part implements IntSupplier, Own {
        static final int[] BALLAST = new int[2000];

        @Override public int[] ballast() { return BALLAST; }

        @Override
        public int getAsInt() {
            Own[] all = {this, () -> new int[1]};
            return all[0].ballast().length + all[1].ballast().length + new Throwable().getStackTrace()[0].getLineNumber();
        }
    }

    public static void main(String[] arguments) throws Exception {
        int count = arguments.length == 0 ? 5000 : Integer.parseInt(arguments[0]);
        long sum = 0;
        for (int i = 0; i < count; i++)
            sum += new Reloader("own", "ManyReloads$Part", "ManyReloads$Own").<IntSupplier>make("ManyReloads$Part").getAsInt();
        System.out.println(sum + " " + (ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount() > count));
    }
}
