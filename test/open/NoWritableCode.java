// No memory is both writable and executable, even after a class has been defined and run.
// RUN: %app %case | FileCheck %s --implicit-check-not=rwx
// CHECK: abb
// CHECK: r-xp
import java.nio.file.*;

public class NoWritableCode {
    public static void main(String[] arguments) throws Throwable {
        System.out.println(Unusuals.run(Unusuals.define("Subroutine")));
        System.out.println(Files.readString(Path.of("/proc/self/maps")));
    }
}
