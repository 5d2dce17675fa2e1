// Method.invoke can call itself until the stack overflows, and still knows who began the chain.
// OPTIONS: -Xss512k
// CHECK:      class NestedInvoke
// CHECK-NEXT: class java.lang.StackOverflowError

import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

public class NestedInvoke {
    public static void main(String[] args) throws Exception {
        Method invoke = Method.class.getMethod("invoke", Object.class, Object[].class);
        Object[] chain = {MethodHandles.class.getMethod("lookup"), new Object[] {null, null}};
        for (int i = 0; i < 40; i++) chain = new Object[] {invoke, chain};
        System.out.println(((MethodHandles.Lookup) invoke.invoke(invoke, chain)).lookupClass());

        Object[] endless = {invoke, null};
        endless[1] = endless;
        try {
            invoke.invoke(invoke, endless);
        } catch (InvocationTargetException wrapped) {
            Throwable root = wrapped;
            while (root.getCause() != null) root = root.getCause();
            System.out.println(root.getClass());
        }
    }
}
