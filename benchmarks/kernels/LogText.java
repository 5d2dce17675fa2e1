import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a log and reads it back: concatenation, splitting, searching, regex and UTF-8. */
public class LogText {
    static final String[] VERBS = {"GET", "PUT", "POST", "DELETE"};
    static final String[] PLACES = {"index", "cart", "users", "search", "static", "orders", "help"};
    static final Pattern REQUEST = Pattern.compile("(GET|PUT|POST) /(\\w+)/(\\d+)\\?q=([a-z]+)");
    static final Pattern DIGITS = Pattern.compile("\\d{3,}");

    static String write(Random random, int lines) {
        StringBuilder log = new StringBuilder();
        for (int i = 0; i < lines; i++) {
            log.append("host-").append(random.nextInt(500)).append(';');
            log.append(VERBS[random.nextInt(VERBS.length)] + " /" + PLACES[random.nextInt(PLACES.length)]
                       + "/" + random.nextInt(100_000) + "?q=");
            for (int n = 3 + random.nextInt(9); n > 0; n--) {
                log.append((char)('a' + random.nextInt(26)));
            }
            log.append("; ").append(random.nextLong(1L << 40)).append(" \n");
        }
        return log.toString();
    }

    static long read(String log) {
        long sum = 0;
        for (String line : log.split("\n")) {
            String[] fields = line.split(";");
            sum = sum * 31 + Long.parseLong(fields[2].trim()) + fields[0].indexOf('7');
            Matcher request = REQUEST.matcher(fields[1]);
            if (request.matches()) {
                sum += request.group(2).toUpperCase(Locale.ROOT).hashCode();
                sum += Integer.parseInt(request.group(3)) + request.group(4).compareTo("m");
            }
            if (line.contains("/cart/")) {
                sum += DIGITS.matcher(line).replaceAll("#").hashCode();
            }
        }
        return sum;
    }

    public static void main(String[] args) {
        int lines = Integer.parseInt(args[0]);
        int rounds = Integer.parseInt(args[1]);
        Random random = new Random(lines);
        long parsed = 0, encoded = 0;
        for (int round = 0; round < rounds; round++) {
            String log = write(random, lines);
            parsed = parsed * 31 + read(log);
            byte[] bytes = log.replace("help", "\u30d8\u30eb\u30d7").getBytes(StandardCharsets.UTF_8);
            encoded = encoded * 31 + bytes.length + new String(bytes, StandardCharsets.UTF_8).hashCode();
        }
        System.out.println("parsed " + parsed);
        System.out.println("encoded " + encoded);
    }
}
