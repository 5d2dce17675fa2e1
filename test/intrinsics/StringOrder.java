// compareTo gives the difference of the first bytes that differ, wherever they lie in a word.
// CHECK: 255 -255 -1 0

class StringOrder {
    static void main(String[] args) {
        String high = "abcdefgh\u00ff".substring(args.length);
        String low = "abcdefgh\0".substring(args.length);
        System.out.println(high.compareTo(low) + " " + low.compareTo(high) + " " + "abcdefgh".compareTo(low) + " "
                + low.compareTo(new String(low.toCharArray())));
        String whole = "the quick brown fox jumps";
        for (int length = 0; length <= whole.length(); length++) {
            StringBuilder line = new StringBuilder();
            for (int changed = 0; changed < whole.length(); changed++) {
                char[] other = whole.toCharArray();
                other[changed] = (char) (changed % 2 * 0xe9);
                line.append(whole.substring(0, length).compareTo(new String(other))).append(' ');
            }
            System.out.println(line);
        }
    }
}
