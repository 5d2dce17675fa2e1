package jaot.launcher;

import jaot.annotation.CFunction;
import jaot.annotation.RunTimeOnly;
import java.util.ArrayList;
import java.util.List;

/**
 * The command line, with the options that runtime/native/launcher has gathered from all sources and checked.
 */
public final class RuntimeOptions {
    private static final String UNSAFE_ACCESS = "--sun-misc-unsafe-memory-access=";

    @RunTimeOnly private static RuntimeOptions current;

    /** The executable, the options from weakest to strongest, then the arguments of the program. */
    private final String[] words;
    private final int firstArgument;

    private RuntimeOptions(String[] words, int firstArgument) {
        this.words = words;
        this.firstArgument = firstArgument;
    }

    static RuntimeOptions adopt(String[] words, int firstArgument) {
        current = new RuntimeOptions(words, firstArgument);
        return current;
    }

    /** The options that this process was started with. */
    public static RuntimeOptions current() {
        return current;
    }

    /** For a thread that asks for no size. */
    @CFunction("jaot_default_stack_size") public static native long defaultStackSize();

    /** Zero if none was given. */
    @CFunction("jaot_max_direct_memory") public static native long maxDirectMemory();

    /** Negative if none was given. */
    @CFunction("jaot_auto_box_cache_max") public static native int autoBoxCacheMax();

    /** Keys and values in turn, in the order given. */
    public List<String> properties() {
        List<String> properties = new ArrayList<>();
        for (int i = 1; i < firstArgument; i++) {
            String option = words[i];
            if (option.startsWith("-D")) {
                int equals = option.indexOf('=');
                properties.add(equals == -1 ? option.substring(2) : option.substring(2, equals));
                properties.add(equals == -1 ? "" : option.substring(equals + 1));
            } else if (option.startsWith(UNSAFE_ACCESS)) {
                properties.add("sun.misc.unsafe.memory.access");
                properties.add(option.substring(UNSAFE_ACCESS.length()));
            }
        }
        return properties;
    }

    /** What follows the prefix in the strongest option that has it, or null. */
    public String lastValueOf(String prefix) {
        for (int i = firstArgument - 1; i > 0; i--) {
            if (words[i].startsWith(prefix)) {
                return words[i].substring(prefix.length());
            }
        }
        return null;
    }

    /** As the process was started with. */
    String executable() {
        return words[0];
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
