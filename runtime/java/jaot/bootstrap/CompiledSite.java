package jaot.bootstrap;

import jaot.classfile.Descriptors;
import jaot.interpreter.Routine;
import jaot.interpreter.Values;
import jaot.link.LinkedClass;
import java.lang.invoke.RunTimeLinks;

/** An invokedynamic instruction of compiled code that the compiler has left to the linker. */
public final class CompiledSite {
    private final Class<?> user;
    private final int index;
    private volatile Routine routine;

    public CompiledSite(Class<?> user, int index) {
        this.user = user;
        this.index = index;
    }

    /** Compiled and interpreted methods share the constants of their class. A number comes in its box. */
    public static Object constant(Class<?> user, int index) {
        return LinkedClass.of(user).resolver().constantAt(index);
    }

    public Object call(Object[] arguments) throws Throwable {
        Routine linked = routine != null ? routine : settle(CallSites.link(LinkedClass.of(user), index));
        if (linked instanceof CallSites.Bootstrapped bootstrapped) {
            return RunTimeLinks.call(bootstrapped.site(), arguments);
        }
        String kinds = Descriptors.kindsOf(LinkedClass.of(user).file.pool.memberDescriptor(index));
        return Values.callBoxed(linked, kinds, null, arguments);
    }

    /** Of the threads that race, the first wins. */
    private synchronized Routine settle(Routine linked) {
        return routine != null ? routine : (routine = linked);
    }
}
