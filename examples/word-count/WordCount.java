import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Prints the commonest words of the files named, or of standard input. -J-Dtop=N sets how many. */
public class WordCount {
    private static final Pattern WORD = Pattern.compile("\\p{L}+(?:'\\p{L}+)*");

    private final Map<String, Long> counts = new HashMap<>();

    private void add(byte[] text) {
        WORD.matcher(new String(text, StandardCharsets.UTF_8))
                .results()
                .forEach(word -> counts.merge(word.group().toLowerCase(Locale.ROOT), 1L, Long::sum));
    }

    private void printCommonest(int limit) {
        long total = counts.values().stream().mapToLong(Long::longValue).sum();
        counts.entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(
                        Map.Entry::getKey))
                .limit(limit)
                .forEach(word
                        -> System.out.printf("%,9d %5.1f%%  %s%n", word.getValue(),
                                100.0 * word.getValue() / total, word.getKey()));
    }

    public static void main(String[] files) throws IOException {
        WordCount words = new WordCount();
        if (files.length == 0) {
            words.add(System.in.readAllBytes());
        }
        for (String file : files) {
            try {
                words.add(Files.readAllBytes(Path.of(file)));
            } catch (IOException e) {
                System.err.println("word-count: cannot read " + file + ": " + e);
                System.exit(1);
            }
        }
        words.printCommonest(Integer.getInteger("top", 10));
    }
}
