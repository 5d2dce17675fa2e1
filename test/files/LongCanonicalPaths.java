// A canonical path has a limit on its bytes.
// CHECK: {{^}}4095
// CHECK: File name too long

import java.io.File;
import java.io.IOException;

public class LongCanonicalPaths {
    static void resolve(String path) {
        try {
            System.out.println(new File(path).getCanonicalPath().length());
        } catch (IOException failure) {
            System.out.println(failure);
        }
    }

    public static void main(String[] args) {
        for (String start : new String[] {"/", "/proc/", "/proc/../"})
            for (int length = 4095; length <= 4097; length++) resolve(start + "x".repeat(length - start.length()));
        resolve("/" + "é".repeat(2100));
    }
}
