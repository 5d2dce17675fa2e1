// A loader starts with the assertion switches of the command line, and the program can change them.
// OPTIONS: -ea:AssertionStatus$On
// CHECK: from the options: true false
// CHECK: changed: true true

import module java.base;

class AssertionStatus {
    static class On {}

    static class Off {}

    static void main(String[] args) throws Exception {
        Probe.show("from the options", () -> On.class.desiredAssertionStatus() + " " + Off.class.desiredAssertionStatus());
        On.class.getClassLoader().setClassAssertionStatus("AssertionStatus$Off", true);
        Probe.show("changed", () -> On.class.desiredAssertionStatus() + " " + Off.class.desiredAssertionStatus());
    }
}
