// A crash names the thread and the instruction, prints the Java stack, and aborts.
// RUN: sh -c 'prlimit --core=0 "$@" 2>&1; echo status $?' - %app %case | FileCheck --match-full-lines %s

// CHECK:      fatal error: SIGSEGV at address 0x8 in thread "crasher"
// CHECK-NEXT: The instruction is at 0x{{.*}}
// CHECK:      at CrashReport.crash(CrashReport.java:{{.*}})
// CHECK:      at java.lang.Thread.run(Thread.java:{{.*}})
// CHECK:      status 134

public class CrashReport {
    /** The fault is in libc. */
    static void crash() {
        try {
            Class<?> type = Class.forName("sun.misc.Unsafe");
            java.lang.reflect.Field instance = type.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            type.getMethod("freeMemory", long.class).invoke(instance.get(null), 16L);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    public static void main(String[] args) {
        new Thread(CrashReport::crash, "crasher").start();
    }
}
