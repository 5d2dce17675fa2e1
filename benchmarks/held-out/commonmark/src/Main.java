import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Turns a long Markdown document into HTML. */
public class Main {
    private static final String SECTION = """
            ## Step %1$d

            Run `tool --step %1$d`, and read the *whole* output. The [manual](manual.html#step-%1$d) has
            **more** on it, and on why a < b & b > c.

            1. Check the input.
               - It must exist.
               - It must be _fresh_.
            2. Start again.

            > A quotation with a ![picture](step%1$d.png "Step").

                indented code %1$d

            """;

    public static void main(String[] args) {
        StringBuilder document = new StringBuilder();
        for (int step = 0; step < 200; step++) {
            document.append(SECTION.formatted(step));
        }
        Parser parser = Parser.builder().build();
        HtmlRenderer renderer = HtmlRenderer.builder().build();
        long total = 0;
        for (int left = Integer.parseInt(args[0]); left > 0; left--) {
            total += renderer.render(parser.parse(document.toString())).hashCode();
        }
        System.out.println(total);
    }
}
