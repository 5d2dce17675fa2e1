// -verbose:gc prints a line for each collection, in the JVM's form.
// RUN: %app -Xmx16m -verbose:gc %case | FileCheck %s

// CHECK: [{{[0-9.]+}}s][info][gc] GC(0) Pause Young (Allocation Failure) {{[0-9]+}}M->{{[0-9]+}}M({{[0-9]+}}M) {{[0-9.]+}}ms
// CHECK: Pause Full (System.gc())

public class VerboseCollector {
    static volatile byte[] sink;

    public static void main(String[] args) {
        for (int i = 0; i < 500; i++) sink = new byte[100_000];
        System.gc();
    }
}
