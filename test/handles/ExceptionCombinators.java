// Handles that throw, catch and clean up.
// CHECK: catch: clean
// CHECK: catch other: IOException

import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.io.IOException;
import java.lang.invoke.MethodHandle;

public class ExceptionCombinators {
    static String cleanUp(Throwable thrown, String result) {
        System.out.println("  given " + thrown + " and " + result);
        return "clean";
    }

    public static void main(String[] args) throws Exception {
        MethodHandle fail = Targets.FAIL, text = Targets.TEXT;
        MethodHandle cleanUp = lookup().findStatic(ExceptionCombinators.class, "cleanUp",
                methodType(String.class, Throwable.class, String.class));
        Probe.showBriefly("throw", () -> throwException(int.class, IOException.class).invoke(new IOException()));
        Probe.showBriefly("catch", () -> catchException(fail, IOException.class, cleanUp.asType(
                methodType(String.class, IOException.class, String.class))).invoke("!"));
        Probe.showBriefly("catch other", () -> catchException(fail, Error.class, cleanUp).invoke("!"));
        Probe.showBriefly("finally", () -> tryFinally(text, cleanUp).invoke(3));
        Probe.showBriefly("finally, thrown", () -> tryFinally(fail, cleanUp).invoke("!"));
    }
}
