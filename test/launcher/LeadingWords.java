// The runtime takes options up to the first word that is none of its own.
// RUN: %app -J-Da=1 -Xmx64m -Xms32m -Xss1m -XX:+UseG1GC -J-ea %case words -Db=2 | FileCheck %s
// CHECK: [words, -Db=2] a=1 b=null c=null

// -server is not one without -J, so the dispatcher of the cases gets it.
// RUN: not %app -J-Da=1 -server -Xmx1 2>&1 | grep 'IllegalArgumentException: -server'

public class LeadingWords {
    public static void main(String[] args) {
        Given.printWords(args);
    }
}
