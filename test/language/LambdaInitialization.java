// Making a lambda initialises its interface only if that has a default method.
// CHECK:      interface initialised, value present: true
// CHECK-NEXT: reentrant: 7 1

public class LambdaInitialization {
    /** Its initialiser comes back to the site that is being linked. */
    interface Reentrant {
        Reentrant EARLY = announce(reentrant());
        int run();
        default void unused() {}
    }

    interface NoDefaults {
        Object NEVER = announce(null);
        int run();
    }

    static Reentrant reentrant() { return () -> 7; }

    static <T> T announce(T value) {
        System.out.println("interface initialised, value present: " + (value != null));
        return value;
    }

    public static void main(String[] args) {
        NoDefaults quiet = () -> 1;
        System.out.println("reentrant: " + reentrant().run() + " " + quiet.run());
    }
}
