package demo;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.*;

@Command(name = "wc", mixinStandardHelpOptions = true, version = "1.0", description = "Counts words.")
public class Wc implements Callable<Integer> {
    @Option(names = "-l", description = "Count lines.") boolean lines;
    @Option(names = "-D", description = "A setting.") Map<String, String> settings = new TreeMap<>();
    @Parameters(arity = "1..*") List<Path> files;

    public Integer call() throws Exception {
        for (Path file : files)
            System.out.println(
                    Files.readString(file).split(lines ? "\n" : "\\s+").length + " " + file + " " + settings);
        return 0;
    }
    public static void main(String[] args) {
        System.exit(new CommandLine(new Wc()).execute(args));
    }
}
