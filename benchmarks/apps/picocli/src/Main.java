import java.io.*;
import java.math.BigDecimal;
import java.time.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.*;
import picocli.CommandLine.Model.CommandSpec;

@Command(name = "tasks", version = "tasks 1.0", mixinStandardHelpOptions = true, resourceBundle = "Messages",
        description = "Keeps a @|bold list|@ of tasks.", subcommands = {Main.Add.class, HelpCommand.class})
public class Main {
    enum Priority { LOW, NORMAL, HIGH }

    @Option(names = {"-v", "--verbose"}) private boolean[] verbose = {};
    @Spec private CommandSpec spec;

    static class Cents implements ITypeConverter<Long> {
        public Long convert(String text) {
            return new BigDecimal(text).movePointRight(2).longValueExact();
        }
    }

    @Command(name = "add", description = "Adds a task.", showDefaultValues = true)
    static class Add implements Callable<Integer> {
        @ParentCommand private Main parent;
        @Option(names = "--due", description = "The last day.") private Optional<LocalDate> due;
        @Option(names = "--effort", defaultValue = "PT1H") private Duration effort;
        @Option(names = "-p", description = "One of ${COMPLETION-CANDIDATES}.")
        private Priority priority = Priority.NORMAL;
        @Option(names = "-L", paramLabel = "KEY=N") private Map<String, Integer> labels;
        @Option(names = "--tags", split = ",") private SortedSet<String> tags;
        @Option(names = "--cost", converter = Cents.class) private long cents;
        @Parameters(arity = "1..*", paramLabel = "WORD") private List<String> words;

        public Integer call() {
            parent.out().println(
                    Arrays.asList(parent.verbose.length, due, effort, priority, labels, tags, cents, words));
            return 0;
        }
    }

    static class State {
        @Option(names = "--open", required = true) boolean open;
        @Option(names = "--done", required = true) boolean done;
    }

    interface Paging {
        @Option(names = "--limit", defaultValue = "20") int limit();
        @Option(names = "--sort") List<Priority> order();
    }

    @Command(description = "Lists tasks.")
    void list(@ArgGroup(multiplicity = "1") State state, @Option(names = "--match") Pattern match) {
        var line = new CommandLine(Paging.class);
        line.parseArgs("--sort", "HIGH", "--sort", "LOW");
        Paging paging = line.getCommand();
        out().println(
                "open=" + state.open + " match=" + match + " limit=" + paging.limit() + " " + paging.order());
    }

    @Command(description = "Runs many command lines, as a shell would.")
    void replay(@Parameters(paramLabel = "COUNT") int count) {
        var text = new StringWriter();
        int statuses = 0;
        for (int i = 0; i < count; i++) {
            String[] lines = {"add -Ln=" + i + " --cost " + i + ".25 job", "list --done",
                    "list --open --done", "help add"};
            statuses += create().setOut(new PrintWriter(text))
                                .setErr(new PrintWriter(text))
                                .execute(lines[i % 4].split(" "));
        }
        out().println(statuses + " " + text.toString().length() + " " + text.toString().hashCode());
    }

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    static CommandLine create() {
        return new CommandLine(new Main()).setCaseInsensitiveEnumValuesAllowed(true);
    }

    public static void main(String[] args) {
        System.exit(create().execute(args));
    }
}
