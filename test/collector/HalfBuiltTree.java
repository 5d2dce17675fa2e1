// The parts of a tree stay alive while only the frames of a recursion hold them.
// ALSO: JAOT_GC_STRESS=5
// CHECK: tree: 1023

public class HalfBuiltTree {
    public static void main(String[] args) {
        System.out.println("tree: " + Tree.size(Tree.of(10)));
    }
}
