// Soft references give way before the heap is full.
// OPTIONS: -Xmx32m
// ALSO: JAOT_GC_STRESS=100
// CHECK: soft references gave way: true

import java.lang.ref.SoftReference;

public class SoftReferences extends Deaths {
    public static void main(String[] args) {
        for (int i = 0; i < COUNT; i++) references.add(new SoftReference<>(new byte[200_000]));
        System.out.println("soft references gave way: " + (countCleared() > COUNT / 2));
    }
}
