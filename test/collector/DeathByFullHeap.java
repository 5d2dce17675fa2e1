// A thread that dies of a full heap says so, even if nothing becomes free.
// RUN: not %java -Xmx16m %main local 2>&1 | FileCheck --match-full-lines %s
// RUN: not %app -Xmx16m %case local 2>&1 | FileCheck --match-full-lines %s
// RUN: not %app -Xmx16m %case static 2>&1 | FileCheck --match-full-lines %s

// CHECK:      Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
// CHECK-NEXT: at DeathByFullHeap.main(DeathByFullHeap.java:{{[0-9]+}})

public class DeathByFullHeap {
    static Object[] chain;

    public static void main(String[] args) {
        boolean isLocal = args[0].equals("local");
        for (Object[] own = null; ; ) {
            own = new Object[] {own};
            if (!isLocal) chain = own;
        }
    }
}
