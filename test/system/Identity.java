// An object keeps its hash and an interned string its identity through collections, and a clone is another object.
// CHECK: same hash: true
// CHECK: not cloneable: java.lang.CloneNotSupportedException: Identity

import module java.base;

class Identity {
    static class Pair implements Cloneable {
        Object part = new Object();
        long number = -5;

        Pair copy() throws CloneNotSupportedException {
            return (Pair) clone();
        }
    }

    static void main(String[] args) throws Exception {
        Pair pair = new Pair();
        int hash = pair.hashCode();
        String interned = new StringBuilder("made ").append(args.length).toString().intern();
        System.gc();
        Probe.show("same hash", () -> hash == pair.hashCode() && hash == System.identityHashCode(pair));
        Probe.show("hash of null", () -> System.identityHashCode(null));
        Probe.show("same string", () -> ("made " + args.length).intern() == interned);
        Probe.show("literal", () -> new String("literal").intern() == "literal");
        Pair copy = pair.copy();
        Probe.show("clone", () -> (copy != pair) + " " + (copy.part == pair.part) + " " + copy.number);
        Probe.show("not cloneable", () -> new Identity().clone());
    }
}
