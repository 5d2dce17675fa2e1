// ReflectionFactory makes an object without running its class's constructors.
// CHECK: no constructor ran: 0

import java.lang.reflect.Constructor;
import sun.reflect.ReflectionFactory;

public class BareConstructor extends Samples {
    public static void main(String[] args) throws Exception {
        Constructor<?> bare = ReflectionFactory.getReflectionFactory().newConstructorForSerialization(
                Ring.class, Object.class.getConstructor());
        System.out.println("no constructor ran: " + ((Ring)bare.newInstance()).origin);
    }
}
