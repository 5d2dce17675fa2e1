package jaot.runtime;

import jaot.annotation.RunTimeOnly;
import java.util.ArrayList;
import java.util.List;

/**
 * Splits the command line. Leading options are the runtime's; from the first other word on, all is the
 * program's.
 */
public final class RuntimeOptions {
    /** HotSpot refuses less. */
    private static final long SMALLEST_HEAP = 2 << 20;
    private static final String SIZE_UNITS = "kmgt";

    @RunTimeOnly private static RuntimeOptions current;

    private final String[] words;
    private final List<String> properties = new ArrayList<>();
    private int firstArgument = 1;
    private long heapLimit;

    private RuntimeOptions(String[] words) {
        this.words = words;
        while (firstArgument < words.length && accept(words[firstArgument])) {
            firstArgument++;
        }
    }

    /** The first word names the executable. A bad option ends the process. */
    static RuntimeOptions parse(String[] words) {
        current = new RuntimeOptions(words);
        return current;
    }

    /** The options that this process was started with. */
    public static RuntimeOptions current() {
        return current;
    }

    private boolean accept(String word) {
        if (word.startsWith("-D")) {
            int equals = word.indexOf('=');
            properties.add(equals == -1 ? word.substring(2) : word.substring(2, equals));
            properties.add(equals == -1 ? "" : word.substring(equals + 1));
            return true;
        }
        if (word.startsWith("-Xmx")) {
            heapLimit = parseSize(word.substring(4));
            if (heapLimit < SMALLEST_HEAP) {
                Launcher.refuse("Invalid maximum heap size: " + word
                                + "\nGive a size of 2m or more, such as -Xmx512m or -Xmx4g.");
            }
            return true;
        }
        return false;
    }

    /** Reads digits and an optional unit. Returns zero if they are malformed or too large. */
    private static long parseSize(String text) {
        int end = text.length();
        int unit = end == 0 ? 0 : SIZE_UNITS.indexOf(Ascii.toLowerCase(text).charAt(end - 1)) + 1;
        if (unit != 0) {
            end--;
        }
        int shift = 10 * unit;
        long number = 0;
        for (int i = 0; i < end; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9 || number > ((Long.MAX_VALUE >> shift) - digit) / 10) {
                return 0;
            }
            number = number * 10 + digit;
        }
        return number << shift;
    }

    /** In bytes, or zero if none was given. */
    long heapLimit() {
        return heapLimit;
    }

    /** Keys and values in turn, in the order given. */
    public List<String> properties() {
        return properties;
    }

    public String[] runtimeArguments() {
        return slice(1, firstArgument);
    }

    String[] programArguments() {
        return slice(firstArgument, words.length);
    }

    /** The executable and the arguments of the program, as sun.java.command has them. */
    public String command() {
        StringBuilder command = new StringBuilder(words[0]);
        for (int i = firstArgument; i < words.length; i++) {
            command.append(' ').append(words[i]);
        }
        return command.toString();
    }

    /** Arrays.copyOfRange would bring reflection and String.format into every program. */
    private String[] slice(int start, int end) {
        String[] part = new String[end - start];
        System.arraycopy(words, start, part, 0, part.length);
        return part;
    }
}
