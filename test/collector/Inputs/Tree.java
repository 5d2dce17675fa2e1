record Tree(Tree left, Tree right) {
    static Tree of(int depth) { return depth == 0 ? null : new Tree(of(depth - 1), of(depth - 1)); }
    static int size(Tree tree) { return tree == null ? 0 : 1 + size(tree.left) + size(tree.right); }
}
