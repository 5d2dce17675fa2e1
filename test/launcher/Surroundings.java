// A program gets its arguments, properties and environment as they were given, and sets its status.
// OPTIONS: -Dkey=a=b
// ARGS: one "two words" -Dlate=1
// ENV: GREETING='grüß dich'
// STATUS: 42
// CHECK:      arguments: [one, two words, -Dlate=1]
// CHECK-NEXT: properties: a=b null

import java.util.Arrays;

public class Surroundings {
    public static void main(String[] args) {
        System.out.println("arguments: " + Arrays.toString(args));
        System.out.println("properties: " + System.getProperty("key") + " " + System.getProperty("late"));
        System.out.println("environment: " + System.getenv("GREETING"));
        System.exit(42);
    }
}
