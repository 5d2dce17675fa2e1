// A defined class may use any bootstrap method, which runs once for each site or constant.
// CHECK: bootstrap Site greet (String)String 7 interface java.util.List
// CHECK-NOT: bootstrap Site
import java.lang.invoke.*;

public class OwnBootstraps {
    static MutableCallSite site;

    public static CallSite site(MethodHandles.Lookup caller, String name, MethodType type, int number, Class<?> named) throws Exception {
        System.out.println("bootstrap " + caller.lookupClass().getName() + " " + name + " " + type + " " + number + " " + named);
        return site = new MutableCallSite(caller.findVirtual(String.class, "toUpperCase", MethodType.methodType(String.class)));
    }

    public static CallSite refuse(MethodHandles.Lookup caller, String name, MethodType type) {
        System.out.println("refusing");
        throw new IllegalStateException("no");
    }

    public static String constant(MethodHandles.Lookup caller, String name, Class<?> type, long number) {
        System.out.println("computing");
        return name + number;
    }

    public static void main(String[] arguments) throws Throwable {
        Class<?> caller = Unusuals.define("Site"), broken = Unusuals.define("BrokenSite"), constant = Unusuals.define("Constant");
        System.out.println(Unusuals.run(caller));
        site.setTarget(MethodHandles.identity(String.class));
        System.out.println(Unusuals.run(caller));
        Probe.showBriefly("broken", () -> Unusuals.run(broken));
        Probe.showBriefly("again", () -> Unusuals.run(broken));
        System.out.println(Unusuals.run(constant) == Unusuals.run(constant));
    }
}
