// A stack trace has the frames on both sides of C code.
// ALSO: JAOT_GC_STRESS=500
// CHECK: trace: [trace, lambda, run(Native Method), lambda, run(Native Method), main,

import java.util.ArrayList;
import java.util.List;

public class TraceAcrossC {
    static void trace() {
        List<String> names = new ArrayList<>();
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            names.add(frame.getMethodName().split("\\$")[0] + (frame.isNativeMethod() ? "(Native Method)" : ""));
        }
        System.out.println("trace: " + names);
    }

    public static void main(String[] args) {
        ThroughC.run(() -> ThroughC.run(() -> trace()));
    }
}
