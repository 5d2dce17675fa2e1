import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Repeats a program's work in one process until its time has levelled. Then it does one more round for each
 * line of input. It prints seconds to standard error: those of the best round of the warm-up, and then those
 * of each further round.
 */
final class Rounds {
    interface Work {
        void run(String[] arguments) throws Exception;
    }

    /** The time has levelled when this many rounds in a row are not clearly faster than all before. */
    private static final int PATIENCE = 3;
    private static final double CLEARLY_FASTER = 0.97;

    private final Work work;
    private final String[] arguments;
    private final Set<Path> input = Set.copyOf(listFiles());

    private Rounds(Work work, String[] arguments) throws IOException {
        this.work = work;
        this.arguments = arguments;
    }

    /** The property warmUp has the least seconds of warm-up. */
    static void repeat(String[] arguments, Work work) throws Exception {
        Rounds rounds = new Rounds(work, arguments);
        double best = rounds.time();
        int least = Integer.getInteger("warmUp");
        for (double spent = best, level = 0; spent < least || level < PATIENCE;) {
            double seconds = rounds.time();
            spent += seconds;
            level = seconds < CLEARLY_FASTER * best ? 0 : level + 1;
            best = Math.min(best, seconds);
        }
        System.err.println("\nsteady: " + best);
        while (System.in.read() == '\n') {
            System.err.println("\nsteady: " + rounds.time());
        }
    }

    private double time() throws Exception {
        long start = System.nanoTime();
        work.run(arguments.clone());
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.println("end of the round");
        for (Path file : listFiles().reversed()) {
            if (!input.contains(file)) {
                Files.delete(file);
            }
        }
        return seconds;
    }

    private static List<Path> listFiles() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("."))) {
            return files.toList();
        }
    }
}
