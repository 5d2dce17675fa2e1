// The collector ignores Boehm's GC_* variables. The program and its children still see them.
// ENV: GC_DONT_GC=1 GC_PRINT_STATS=1 GC_LOG_FILE=log GC_NPROCS=77 GC_INITIAL_HEAP_SIZE=1G GC_MAXIMUM_HEAP_SIZE=1M
// OPTIONS: -Xmx32m
// STDERR: same
// CHECK: child: 1 77
// CHECK: log: false

import java.io.File;

public class IgnoredVariables {
    static volatile byte[] sink;

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 2000; i++) sink = new byte[100_000];
        System.out.println("allocated 200 MB");
        System.out.println("here: " + System.getenv("GC_DONT_GC") + " " + System.getenv("GC_NPROCS"));
        new ProcessBuilder("sh", "-c", "echo child: $GC_DONT_GC $GC_NPROCS").inheritIO().start().waitFor();
        System.out.println("log: " + new File("log").exists());
    }
}
