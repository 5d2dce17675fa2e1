// An exception that leaves an upcall ends the process.
// RUN: not %java %main 2>&1 | FileCheck %s
// RUN: not %app %case 2>&1 | FileCheck %s

// CHECK: java.lang.ArithmeticException: from the upcall
// CHECK: Unrecoverable uncaught exception encountered. The VM will now exit

import static java.lang.foreign.ValueLayout.ADDRESS;

import java.lang.foreign.FunctionDescriptor;

public class ThrowingUpcall extends Linking {
    public static void main(String[] args) throws Throwable {
        function("call", FunctionDescriptor.ofVoid(ADDRESS)).invokeExact(
                stub(FunctionDescriptor.ofVoid(), none -> { throw new ArithmeticException("from the upcall"); }));
    }
}
