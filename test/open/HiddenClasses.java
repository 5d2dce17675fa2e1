// A hidden class has class data and its host's private members, and neither a name to find it by nor frames in a trace.
import java.lang.invoke.MethodHandles;
import java.util.function.Supplier;

public class HiddenClasses {
    private static String secret = "private";

    public static class Template implements Supplier<String> {
        @Override
        public String get() {
            try {
                return secret + " " + MethodHandles.classData(MethodHandles.lookup(), "_", String.class) + " "
                    + new Throwable().getStackTrace()[0].getMethodName();
            } catch (IllegalAccessException failure) {
                throw new AssertionError(failure);
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        byte[] bytes = Reloader.bytesOf("HiddenClasses$Template");
        Class<?> type = MethodHandles.lookup()
            .defineHiddenClassWithClassData(bytes, "data", true, MethodHandles.Lookup.ClassOption.NESTMATE).lookupClass();
        System.out.println(((Supplier<?>) type.getConstructor().newInstance()).get());
        System.out.println(type.isHidden() + " " + type.getNestHost() + " " + type.getName().replaceAll("0x\\p{XDigit}+", "N") + " " + type.getCanonicalName());
        Probe.showBriefly("by name", () -> Class.forName(type.getName()));
        Class<?> stranger = MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
        Probe.showBriefly("no nestmate", () -> ((Supplier<?>) stranger.getConstructor().newInstance()).get());
    }
}
