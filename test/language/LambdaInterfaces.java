// A lambda implements its marker interfaces, and the bridges that its interface needs.
// CHECK: markers: true true
// CHECK: bridges: a!b!

import java.io.Serializable;

public class LambdaInterfaces {
    interface Marker {}
    interface Generic<T> { Object apply(T value); }
    interface Specific { String apply(String value); }
    interface Bridged extends Generic<String>, Specific {}

    public static void main(String[] args) {
        Object marked = (Runnable & Marker & Serializable) () -> {};
        System.out.println("markers: " + (marked instanceof Marker) + " " + (marked instanceof Serializable));
        Bridged bridged = value -> value + "!";
        System.out.println("bridges: " + ((Generic<String>) bridged).apply("a") + ((Specific) bridged).apply("b"));
    }
}
