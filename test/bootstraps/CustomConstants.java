// The program's own bootstrap method runs once for a dynamic constant, even if it fails.
// Inputs/generators writes the class that has the constants.
// CHECK: runs before: 0
// CHECK: runs after two uses: 2
// CHECK: runs after two failures: 3
// CHECK: runs for six users: 1

import java.lang.invoke.MethodHandles;
import java.util.Arrays;

public class CustomConstants {
    static int runs;

    static String describe(MethodHandles.Lookup lookup, String name, Class<?> type, long first, Object... rest) {
        runs++;
        return lookup.lookupClass().getName() + " " + name + " " + first + " " + Arrays.toString(rest);
    }

    static Object fail(MethodHandles.Lookup lookup, String name, Class<?> type) throws Exception {
        runs++;
        throw new Exception("refused");
    }

    static Object causeOfFailing() {
        try {
            return CustomConstantSites.failing();
        } catch (BootstrapMethodError error) {
            return error.getMessage() + ", " + error.getCause();
        }
    }

    public static void main(String[] args) {
        Site.show("runs before", () -> runs);
        Site.show("custom", CustomConstantSites::custom);
        Site.show("runs after two uses", () -> CustomConstantSites.custom() == null ? -1 : runs);
        Site.show("failure", CustomConstants::causeOfFailing);
        Site.show("failure again", CustomConstantSites::failing);
        Site.show("runs after two failures", () -> runs);
        // At the mixed level, some of these methods are compiled and some are interpreted.
        Site.show("runs for six users", () -> {
            int before = runs;
            Arrays.asList(CustomConstantSites.shared0(), CustomConstantSites.shared1(), CustomConstantSites.shared2(),
                    CustomConstantSites.shared3(), CustomConstantSites.shared4(), CustomConstantSites.shared5());
            return runs - before;
        });
        Site.show("too few arguments", CustomConstantSites::tooFew);
        Site.show("wrong result", CustomConstantSites::wrongResult);
        Site.show("no bootstrap method", CustomConstantSites::noBootstrap);
        Site.show("no class", CustomConstantSites::noClass);
    }
}
