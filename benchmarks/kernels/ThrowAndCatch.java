import java.util.Random;

/** Exceptions as control flow: a backtracking parser without stack traces, bad numbers with them. */
public class ThrowAndCatch {
    static final class Mismatch extends Exception {
        private static final long serialVersionUID = 1;

        final int position;

        Mismatch(int position) {
            super(null, null, false, false);
            this.position = position;
        }
    }

    static final class Parser {
        final String text;
        int at;
        int unwound;

        Parser(String text) {
            this.text = text;
        }

        char expect(char low, char high) throws Mismatch {
            if (at == text.length() || text.charAt(at) < low || text.charAt(at) > high) {
                throw new Mismatch(at);
            }
            return text.charAt(at++);
        }

        int term() throws Mismatch {
            try {
                return expect('0', '9') - '0';
            } catch (Mismatch notDigit) {
                return group();
            }
        }

        int group() throws Mismatch {
            expect('(', '(');
            try {
                int left = term();
                int value = expect('*', '+') == '*' ? left * term() : left + term();
                expect(')', ')');
                return value;
            } finally {
                unwound++;
            }
        }
    }

    static String expression(Random random, int depth) {
        if (depth == 0) {
            return random.nextInt(12) == 0 ? "?" : Integer.toString(random.nextInt(10));
        }
        return "(" + expression(random, random.nextInt(depth)) + "*+".charAt(random.nextInt(2))
                + expression(random, depth - 1) + ")";
    }

    public static void main(String[] args) {
        int parses = Integer.parseInt(args[0]), numbers = Integer.parseInt(args[1]);
        Random random = new Random(parses);
        String[] texts = new String[512];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = expression(random, 1 + i % 4);
        }
        long parsed = 0;
        for (int i = 0; i < parses; i++) {
            Parser parser = new Parser(texts[i % texts.length]);
            try {
                parsed = parsed * 31 + parser.term();
            } catch (Mismatch failure) {
                parsed += failure.position * parser.unwound;
            }
        }
        System.out.println("parsed " + parsed);
        long read = 0;
        for (int i = 0; i < numbers; i++) {
            try {
                read = read * 31 + Integer.parseInt(i % 3 == 0 ? Integer.toString(i) : i + "x");
            } catch (NumberFormatException failure) {
                read += failure.getMessage().length();
            }
        }
        System.out.println("read " + read);
    }
}
