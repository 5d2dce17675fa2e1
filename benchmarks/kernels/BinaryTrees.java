/** Short-lived trees of small nodes beside one that stays alive: allocation rate above all. */
public class BinaryTrees {
    static final class Node {
        final Node left;
        final Node right;
        final int label;

        Node(Node left, Node right, int label) {
            this.left = left;
            this.right = right;
            this.label = label;
        }

        int fold() {
            return left == null ? label : left.fold() * 31 + right.fold() + label;
        }

        Node mirrored() {
            if (left == null) {
                return new Node(null, null, ~label);
            }
            return new Node(right.mirrored(), left.mirrored(), label);
        }
    }

    static Node grow(int depth, int label) {
        if (depth == 0) {
            return new Node(null, null, label);
        }
        return new Node(grow(depth - 1, 2 * label + 1), grow(depth - 1, 2 * label + 2), label);
    }

    public static void main(String[] args) {
        int maxDepth = Integer.parseInt(args[0]);
        int rounds = Integer.parseInt(args[1]);
        Node kept = grow(maxDepth, rounds);
        for (int round = 0; round < rounds; round++) {
            long sum = 0;
            for (int depth = 4; depth <= maxDepth; depth += 4) {
                int trees = 1 << (maxDepth - depth + 4);
                for (int i = 0; i < trees; i++) {
                    sum = sum * 33 + grow(depth, i + round).fold();
                }
            }
            kept = kept.mirrored();
            System.out.println("round " + round + ": " + sum + " " + kept.fold());
        }
    }
}
