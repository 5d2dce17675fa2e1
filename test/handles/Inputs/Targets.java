import static java.lang.invoke.MethodType.methodType;

import java.io.IOException;
import java.lang.invoke.*;

/** Small methods and their handles, for cases to combine. Some note what they were given. */
class Targets {
    static final MethodType BINARY = methodType(int.class, int.class, int.class);
    static final MethodHandle SUBTRACT = find(Targets.class, "subtract", BINARY);
    static final MethodHandle DECREMENT = MethodHandles.insertArguments(SUBTRACT, 1, (short) 1);
    static final MethodHandle IS_POSITIVE = find(Targets.class, "isPositive", methodType(boolean.class, int.class));
    static final MethodHandle NOTE = find(Targets.class, "note", methodType(int.class, int.class));
    static final MethodHandle FAIL = find(Targets.class, "fail", methodType(String.class, String.class));
    static final MethodHandle TEXT = valueOf();

    static int subtract(int a, int b) { return a - b; }
    static boolean isPositive(int a) { return a > 0; }
    static String fail(String message) throws IOException { throw new IOException(message); }

    static int note(int a) {
        System.out.println("  given " + a);
        return a;
    }

    static MethodHandle find(Class<?> owner, String name, MethodType type) {
        try {
            return MethodHandles.lookup().findStatic(owner, name, type);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    private static MethodHandle valueOf() {
        try {
            return MethodHandles.lookup().findStatic(String.class, "valueOf", methodType(String.class, int.class));
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }
}
