// The table of interned strings drops those that nothing else holds, and only those.
// OPTIONS: -Xmx32m
// ALSO: JAOT_GC_STRESS=100
// CHECK: interned strings dropped: true

import java.lang.ref.WeakReference;

public class InternedStrings extends Deaths {
    public static void main(String[] args) throws InterruptedException {
        String kept = ("kept " + args.length).intern();
        for (int i = 0; i < COUNT; i++) references.add(new WeakReference<>(("string " + i).intern()));
        expectMost("interned strings dropped", InternedStrings::countCleared);
        System.out.println("interned string kept: " + (kept == ("kept " + args.length).intern()));
    }
}
