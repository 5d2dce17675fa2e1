import com.google.common.collect.testing.TestsForListsInJavaUtil;
import com.google.common.collect.testing.TestsForMapsInJavaUtil;
import com.google.common.collect.testing.TestsForQueuesInJavaUtil;
import com.google.common.collect.testing.TestsForSetsInJavaUtil;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import junit.framework.Test;
import junit.framework.TestFailure;
import junit.framework.TestResult;

/** Runs Guava's suites for the JDK's collections under JUnit, and prints the results. */
public final class Suites {
    private Suites() {}

    public static void main(String[] arguments) {
        run("lists", TestsForListsInJavaUtil.suite());
        run("sets", TestsForSetsInJavaUtil.suite());
        run("queues", TestsForQueuesInJavaUtil.suite());
        run("maps", TestsForMapsInJavaUtil.suite());
    }

    private static void run(String name, Test suite) {
        TestResult result = new TestResult();
        suite.run(result);
        System.out.println(name + ": " + result.runCount() + " tests, " + result.failureCount()
                           + " failures, " + result.errorCount() + " errors");
        // The order of a class's methods is not specified.
        var problems = new TreeSet<String>();
        for (var group : List.of(result.failures(), result.errors())) {
            for (TestFailure failure : Collections.list(group)) {
                problems.add(
                        "  " + failure.failedTest() + ": " + failure.thrownException().getClass().getName());
            }
        }
        problems.forEach(System.out::println);
    }
}
